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
  effort: 80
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
  effort: 345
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
  effort: 368
---
format: 1
genre: killer-sudoku
id: killer-sudoku-medium-1
title: Medium 1
grid: |
  9  6  9 5  .  5
  .  .  . 10 17 .
  9  .  . .  .  .
  6  12 . .  .  10
  .  .  . 10 .  .
  12 .  . 6  .  .
regions: |
  a b c d d e
  a b c f g e
  h h c f g g
  i j j f g k
  i i j l l k
  m m m n n k
solution:
  numbers: |
    6 5 4 2 3 1
    3 1 2 6 5 4
    5 4 3 1 2 6
    2 6 1 3 4 5
    1 3 5 4 6 2
    4 2 6 5 1 3
meta:
  difficulty: medium
  effort: 705
---
format: 1
genre: killer-sudoku
id: killer-sudoku-medium-2
title: Medium 2
grid: |
  15 17 9  .  .  7  .  12 .
  .  .  .  23 .  .  5  .  13
  .  18 .  15 .  11 9  .  .
  17 .  .  .  8  .  14 .  .
  .  9  .  .  .  19 .  19 .
  7  17 20 .  6  .  19 .  6
  .  .  .  .  .  .  .  .  .
  7  11 19 .  20 11 .  17 5
  .  .  .  .  .  .  .  .  .
regions: |
  1  2  3  3  3  4  4  5  5
  1  2  2  6  6  6  7  7  8
  1  9  9  10 10 11 12 12 8
  13 13 9  10 14 11 15 15 15
  13 16 16 16 14 17 17 18 18
  19 20 21 21 22 17 23 18 24
  19 20 20 21 22 22 23 23 24
  25 26 27 27 28 29 29 30 31
  25 26 26 27 28 28 29 30 31
solution:
  numbers: |
    8 9 3 2 4 1 6 5 7
    5 7 1 8 9 6 3 2 4
    2 6 4 3 5 7 8 1 9
    9 1 8 7 2 4 5 3 6
    7 3 5 1 6 9 2 4 8
    4 2 6 5 3 8 9 7 1
    3 8 7 9 1 2 4 6 5
    6 5 9 4 7 3 1 8 2
    1 4 2 6 8 5 7 9 3
meta:
  difficulty: medium
  effort: 2157
---
format: 1
genre: killer-sudoku
id: killer-sudoku-hard-1
title: Hard 1
grid: |
  7  13 .  . 12 6
  .  10 11 . .  .
  .  .  .  9 .  12
  11 .  .  7 .  .
  .  7  .  . 14 .
  .  7  .  . .  .
regions: |
  a b b b c d
  a e f c c d
  e e f g g h
  i f f j g h
  i k k j l h
  i m m j l l
solution:
  numbers: |
    5 4 6 3 2 1
    2 1 3 6 4 5
    3 6 2 5 1 4
    4 5 1 2 3 6
    6 3 4 1 5 2
    1 2 5 4 6 3
meta:
  difficulty: hard
  effort: 811
---
format: 1
genre: killer-sudoku
id: killer-sudoku-hard-2
title: Hard 2
grid: |
  16 .  14 .  14 .  .  .  7
  13 .  8  12 29 .  .  .  .
  .  .  .  .  12 .  9  7  12
  17 .  12 15 8  7  .  .  .
  .  .  .  .  .  .  .  18 .
  16 .  .  13 17 12 12 .  .
  6  10 .  .  .  .  .  16 .
  .  .  .  11 .  15 .  .  15
  22 .  .  .  10 .  .  .  .
regions: |
  1  1  2  2  3  3  3  3  4
  5  1  6  7  8  8  8  8  4
  5  6  6  7  9  9  10 11 12
  13 13 14 15 16 17 10 11 12
  13 14 14 15 16 17 17 18 18
  19 19 19 20 21 22 23 18 18
  24 25 20 20 21 22 23 26 26
  24 25 25 27 27 28 28 26 29
  30 30 30 27 31 31 31 29 29
solution:
  numbers: |
    3 9 8 6 1 2 4 7 5
    6 4 1 3 7 5 9 8 2
    7 5 2 9 4 8 6 1 3
    1 7 5 8 2 4 3 6 9
    9 3 4 7 6 1 2 5 8
    8 2 6 5 9 3 7 4 1
    2 6 7 1 8 9 5 3 4
    4 1 3 2 5 7 8 9 6
    5 8 9 4 3 6 1 2 7
meta:
  difficulty: hard
  effort: 3222
---
format: 1
genre: killer-sudoku
id: killer-sudoku-expert-1
title: Expert 1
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
  difficulty: expert
  effort: 3505
---
format: 1
genre: killer-sudoku
id: killer-sudoku-expert-2
title: Expert 2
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
  difficulty: expert
  effort: 5543
