format: 1
genre: killer-sudoku
id: killer-sudoku-example
title: Example
grid: |
  6 8 . 3
  . 7 . .
  6 . 3 7
  . . . .
regions: |
  a b b c
  a d b c
  e d f g
  e e f g
solution:
  numbers: |
    4 1 3 2
    2 3 4 1
    1 4 2 3
    3 2 1 4
meta:
  difficulty: easy
  effort: 46
---
format: 1
genre: killer-sudoku
id: killer-sudoku-easy-1
title: Easy 1
grid: |
  9 . 8 . 6  5
  8 7 5 . .  .
  . . 8 . 7  .
  6 . 9 . 5  9
  7 . 9 3 .  .
  5 . . . 10 .
regions: |
  a a b b c d
  e f g g c d
  e f h h i i
  j j k k l m
  n n o p l m
  q q o p r r
solution:
  numbers: |
    4 5 2 6 1 3
    6 3 1 4 5 2
    2 4 3 5 6 1
    5 1 6 3 2 4
    1 6 4 2 3 5
    3 2 5 1 4 6
meta:
  difficulty: easy
  effort: 135
---
format: 1
genre: killer-sudoku
id: killer-sudoku-easy-2
title: Easy 2
grid: |
  11 .  7 . 7  4
  9  6  7 . .  .
  .  .  8 8 3  .
  5  1  . . 7  11
  .  10 . 3 .  .
  9  .  . . 10 .
regions: |
  a a b b c d
  e f g g c d
  e f h i j j
  k l h i m n
  k o o p m n
  q q q p r r
solution:
  numbers: |
    6 5 3 4 2 1
    4 2 1 6 5 3
    5 4 6 3 1 2
    3 1 2 5 4 6
    2 6 4 1 3 5
    1 3 5 2 6 4
meta:
  difficulty: easy
  effort: 99
---
format: 1
genre: killer-sudoku
id: killer-sudoku-medium-1
title: Medium 1
grid: |
  4  .  21 .  .  14 15 .  23
  16 .  25 9  .  .  16 .  .
  23 .  .  .  .  .  .  .  .
  .  15 .  .  14 .  .  12 18
  .  .  .  .  7  .  .  .  .
  9  .  12 .  18 .  17 .  .
  17 .  7  .  .  .  .  6  .
  .  11 .  14 .  .  22 9  13
  12 .  6  .  .  .  .  .  .
regions: |
  1  1  2  2  2  3  4  4  5
  6  6  7  8  3  3  9  4  5
  10 6  7  8  8  9  9  5  5
  10 11 7  7  12 12 12 13 14
  10 11 11 11 15 15 13 13 14
  16 16 17 17 18 18 19 14 14
  20 20 21 21 18 19 19 22 22
  20 23 23 24 24 19 25 26 27
  28 28 29 29 24 25 25 26 27
solution:
  numbers: |
    1 3 8 7 6 4 2 9 5
    5 7 9 1 8 2 6 4 3
    6 4 2 3 5 9 1 7 8
    9 1 6 8 4 3 7 5 2
    8 2 7 5 1 6 4 3 9
    4 5 3 9 2 7 8 6 1
    7 8 1 6 9 5 3 2 4
    2 6 5 4 3 1 9 8 7
    3 9 4 2 7 8 5 1 6
meta:
  difficulty: medium
  effort: 21911
---
format: 1
genre: killer-sudoku
id: killer-sudoku-medium-2
title: Medium 2
grid: |
  14 21 .  11 .  .  5  .  16
  .  .  14 .  24 .  .  .  .
  16 .  .  .  21 3  .  11 .
  .  24 .  .  .  20 .  .  3
  .  14 .  .  16 .  .  .  .
  7  .  .  9  12 .  15 17 .
  .  17 9  .  15 .  .  8  .
  13 .  .  16 .  .  .  .  18
  .  .  6  .  .  10 .  .  .
regions: |
  1  2  2  3  3  3  4  4  5
  1  2  6  6  7  7  7  7  5
  8  2  2  6  9  10 10 11 11
  8  12 12 9  9  13 13 13 14
  8  15 12 12 16 16 16 13 14
  17 15 15 18 19 19 20 21 21
  17 22 23 18 24 24 20 25 21
  26 22 23 27 27 24 25 25 28
  26 26 29 29 27 30 30 28 28
solution:
  numbers: |
    8 7 5 6 4 1 2 3 9
    6 2 1 5 3 9 4 8 7
    9 3 4 8 7 2 1 5 6
    2 4 8 9 5 6 3 7 1
    5 6 9 3 1 7 8 4 2
    3 1 7 2 8 4 6 9 5
    4 8 6 7 2 5 9 1 3
    7 9 3 1 6 8 5 2 4
    1 5 2 4 9 3 7 6 8
meta:
  difficulty: medium
  effort: 15578
---
format: 1
genre: killer-sudoku
id: killer-sudoku-hard-1
title: Hard 1
grid: |
  25 .  11 23 .  5  11 .  .
  .  .  .  .  .  .  13 26 .
  .  9  .  17 .  .  .  .  .
  8  .  15 .  10 14 20 .  .
  9  19 10 11 .  .  .  .  .
  .  .  .  .  11 .  15 .  15
  12 .  17 7  .  .  .  20 .
  .  .  .  .  .  9  .  .  .
  .  17 .  .  11 .  15 .  .
regions: |
  1  1  2  3  3  4  5  5  5
  1  2  2  3  3  4  6  7  7
  1  8  8  9  9  9  6  6  7
  10 10 11 11 12 13 14 14 7
  15 16 17 18 12 13 14 14 7
  15 16 17 18 19 13 20 20 21
  22 16 23 24 19 20 20 25 21
  22 23 23 24 19 26 26 25 25
  22 27 27 27 28 28 29 29 29
solution:
  numbers: |
    9 6 5 3 7 4 8 1 2
    3 4 2 5 8 1 6 7 9
    7 1 8 2 6 9 4 3 5
    5 3 7 8 1 6 9 2 4
    8 2 4 7 9 5 3 6 1
    1 9 6 4 2 3 7 5 8
    4 8 3 6 5 2 1 9 7
    6 5 9 1 4 7 2 8 3
    2 7 1 9 3 8 5 4 6
meta:
  difficulty: hard
  effort: 26258
---
format: 1
genre: killer-sudoku
id: killer-sudoku-hard-2
title: Hard 2
grid: |
  15 12 . 10 .  .
  .  .  7 .  20 .
  .  10 . .  .  .
  .  8  8 9  .  .
  6  .  . .  .  7
  .  14 . .  .  .
regions: |
  a b b c c c
  a b d d e c
  a f f f e e
  a g h i e e
  j g h i i k
  j l l l l k
solution:
  numbers: |
    5 6 4 2 3 1
    3 2 1 6 5 4
    6 4 5 1 2 3
    1 3 2 5 4 6
    4 5 6 3 1 2
    2 1 3 4 6 5
meta:
  difficulty: hard
  effort: 7875
---
format: 1
genre: killer-sudoku
id: killer-sudoku-expert-1
title: Expert 1
grid: |
  14 14 . 5  .  13
  .  .  . 11 .  .
  .  16 . 13 .  .
  14 .  . .  10 .
  .  .  . .  11 .
  .  5  . .  .  .
regions: |
  a b b c c d
  a a b e e d
  a f b g d d
  h f f g i i
  h h f g j i
  h k k g j j
solution:
  numbers: |
    5 4 6 2 3 1
    3 2 1 6 5 4
    4 1 3 5 6 2
    2 6 5 4 1 3
    1 5 4 3 2 6
    6 3 2 1 4 5
meta:
  difficulty: expert
  effort: 27135
---
format: 1
genre: killer-sudoku
id: killer-sudoku-expert-2
title: Expert 2
grid: |
  16 . 6  .  9 .
  14 . .  12 . 13
  .  . .  .  . .
  .  9 10 .  7 .
  14 . .  .  . 16
  .  . .  .  . .
regions: |
  a a b b c c
  d a a e c f
  d d e e e f
  d g h h i f
  j g g h i k
  j j j k k k
solution:
  numbers: |
    6 5 2 4 1 3
    3 4 1 6 5 2
    4 6 3 1 2 5
    1 2 5 3 4 6
    5 1 6 2 3 4
    2 3 4 5 6 1
meta:
  difficulty: expert
  effort: 23064
