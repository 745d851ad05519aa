format: 1
genre: killer-sudoku
id: killer-sudoku-example
title: Example
grid: |
  9 7 . .
  . . 4 .
  5 . 9 .
  6 . . .
regions: |
  a b b b
  a a c c
  d d e e
  f f f e
solution:
  numbers: |
    3 1 4 2
    4 2 3 1
    1 4 2 3
    2 3 1 4
meta:
  difficulty: easy
  effort: 116
---
format: 1
genre: killer-sudoku
id: killer-sudoku-easy-1
title: Easy 1
grid: |
  9  9 .  5  .  5
  .  3 .  11 .  .
  5  . 9  .  7  .
  5  . 6  .  10 .
  13 3 10 .  5  8
  .  . 3  .  .  .
regions: |
  a b b c c d
  a e e f f d
  g g h h i i
  j j k k l l
  m n o o p q
  m m r r q q
solution:
  numbers: |
    5 6 3 4 1 2
    4 1 2 5 6 3
    1 4 6 3 2 5
    3 2 5 1 4 6
    2 3 4 6 5 1
    6 5 1 2 3 4
meta:
  difficulty: easy
  effort: 54
---
format: 1
genre: killer-sudoku
id: killer-sudoku-easy-2
title: Easy 2
grid: |
  7  .  8 .  .  9
  7  8  . 5  .  .
  .  13 . 15 4  .
  6  .  . .  .  6
  10 8  . 3  .  .
  .  6  . .  11 .
regions: |
  a a b b b c
  d e e f f c
  d g g h i i
  j j g h h k
  l m m n n k
  l o o o p p
solution:
  numbers: |
    3 4 1 2 5 6
    5 2 6 4 1 3
    2 6 4 5 3 1
    1 5 3 6 4 2
    6 3 5 1 2 4
    4 1 2 3 6 5
meta:
  difficulty: easy
  effort: 231
---
format: 1
genre: killer-sudoku
id: killer-sudoku-medium-1
title: Medium 1
grid: |
  14 . 13 .  10 .
  .  . 10 .  8  .
  10 . .  .  .  6
  .  . 8  15 .  .
  12 . .  .  16 .
  .  . 4  .  .  .
regions: |
  a a b b c c
  a a d b e c
  f d d e e g
  f f h i i g
  j h h i k k
  j j l l k k
solution:
  numbers: |
    5 4 6 2 3 1
    3 2 1 5 4 6
    6 5 4 3 1 2
    1 3 2 6 5 4
    2 1 5 4 6 3
    4 6 3 1 2 5
meta:
  difficulty: medium
  effort: 3998
---
format: 1
genre: killer-sudoku
id: killer-sudoku-medium-2
title: Medium 2
grid: |
  13 .  12 .  8  .  20 7  7
  11 .  14 10 .  .  .  .  .
  15 .  .  10 .  13 .  .  11
  9  .  .  12 14 .  9  11 .
  .  11 9  .  3  13 .  .  9
  13 .  .  3  .  .  15 16 .
  .  15 .  .  8  .  .  .  .
  9  5  22 .  7  .  .  5  .
  .  .  .  7  .  13 .  16 .
regions: |
  1  1  2  2  3  3  4  5  6
  7  7  8  9  9  4  4  5  6
  10 10 8  11 11 12 12 12 13
  14 10 8  15 16 16 17 18 13
  14 19 20 15 21 22 17 18 23
  24 19 20 25 25 22 26 27 23
  24 28 28 28 29 29 26 27 27
  30 31 32 32 33 33 26 34 34
  30 31 32 35 35 36 36 37 37
solution:
  numbers: |
    6 7 4 8 5 3 9 1 2
    3 8 2 1 9 7 4 6 5
    5 1 9 4 6 2 3 8 7
    7 9 3 5 8 6 1 2 4
    2 5 1 7 3 4 8 9 6
    4 6 8 2 1 9 7 5 3
    9 4 5 6 7 1 2 3 8
    8 3 7 9 2 5 6 4 1
    1 2 6 3 4 8 5 7 9
meta:
  difficulty: medium
  effort: 8070
---
format: 1
genre: killer-sudoku
id: killer-sudoku-hard-1
title: Hard 1
grid: |
  20 .  12 .  10 .  17 4  .
  .  14 .  .  .  19 .  .  15
  15 12 .  9  28 .  15 .  .
  .  .  15 .  .  .  .  9  .
  .  9  .  .  .  22 .  .  10
  15 .  16 13 .  4  .  17 .
  .  .  .  .  .  .  .  .  .
  .  14 .  .  17 14 .  .  22
  8  .  .  .  .  10 .  .  .
regions: |
  1  1  2  2  3  3  4  5  5
  1  6  6  6  3  7  4  4  8
  9  10 10 11 12 7  13 13 8
  9  10 14 11 12 7  13 15 8
  9  16 14 14 12 17 17 15 18
  19 16 20 21 12 22 17 23 18
  19 20 20 21 12 22 23 23 18
  19 24 24 21 25 26 26 26 27
  28 28 24 25 25 29 29 27 27
solution:
  numbers: |
    9 6 8 4 5 2 7 1 3
    5 4 1 9 3 7 2 8 6
    2 3 7 6 1 8 5 9 4
    7 2 9 3 8 4 1 6 5
    6 1 4 2 9 5 8 3 7
    3 8 5 7 6 1 9 4 2
    8 9 2 5 4 3 6 7 1
    4 5 6 1 7 9 3 2 8
    1 7 3 8 2 6 4 5 9
meta:
  difficulty: hard
  effort: 35028
---
format: 1
genre: killer-sudoku
id: killer-sudoku-hard-2
title: Hard 2
grid: |
  18 .  14 .  8  .  13 20 .
  .  5  .  14 11 .  .  .  22
  13 .  .  .  .  23 .  7  .
  .  14 20 .  .  .  .  .  .
  23 .  .  .  6  11 11 .  .
  .  8  28 .  .  .  .  .  8
  .  .  .  .  13 21 .  .  .
  .  14 12 9  .  .  17 .  15
  .  .  .  .  .  7  .  .  .
regions: |
  1  1  2  2  3  3  4  5  5
  1  6  6  7  8  3  4  5  9
  10 10 7  7  8  11 11 12 9
  10 13 14 14 11 11 11 12 9
  15 13 13 14 16 17 18 18 9
  15 19 20 20 20 17 17 18 21
  15 19 20 20 22 23 23 21 21
  15 24 25 26 22 23 27 27 28
  24 24 25 26 26 29 29 28 28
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
  effort: 29714
---
format: 1
genre: killer-sudoku
id: killer-sudoku-expert-1
title: Expert 1
grid: |
  17 .  23 .  17 .  15 .  15
  .  .  .  .  13 .  .  .  .
  14 .  17 .  .  .  12 .  15
  .  13 .  .  14 .  .  12 .
  9  10 9  .  5  5  .  .  .
  .  .  21 .  .  14 8  .  16
  .  10 .  18 .  .  .  .  .
  17 .  16 14 .  19 .  17 .
  .  .  .  .  .  .  .  .  .
regions: |
  1  1  2  2  3  3  4  4  5
  1  1  2  2  6  3  4  5  5
  7  7  8  8  6  6  9  9  10
  7  11 11 8  12 12 12 13 10
  14 15 16 16 17 18 18 13 10
  14 15 19 19 19 20 21 21 22
  14 23 23 24 24 20 20 22 22
  25 25 26 27 24 28 28 29 29
  25 26 26 27 27 28 28 29 29
solution:
  numbers: |
    3 5 8 4 1 7 9 2 6
    7 2 6 5 3 9 4 8 1
    4 1 9 6 2 8 5 7 3
    9 8 5 2 6 1 7 3 4
    6 3 2 7 5 4 1 9 8
    1 7 4 8 9 3 2 6 5
    2 9 1 3 8 5 6 4 7
    5 4 3 9 7 6 8 1 2
    8 6 7 1 4 2 3 5 9
meta:
  difficulty: expert
  effort: 20784
---
format: 1
genre: killer-sudoku
id: killer-sudoku-expert-2
title: Expert 2
grid: |
  14 19 .  .  8  .  22 .  .
  .  9  .  20 .  14 .  .  14
  11 .  .  .  .  20 .  12 .
  .  31 17 .  .  .  26 .  .
  .  .  .  20 1  .  .  .  .
  14 9  .  .  .  10 .  .  8
  .  .  10 .  15 .  12 .  .
  .  17 .  .  19 .  21 .  12
  .  .  .  .  .  .  .  .  .
regions: |
  1  2  2  2  3  3  4  4  4
  1  5  2  6  3  7  7  4  8
  9  5  5  6  6  10 7  11 8
  9  12 13 13 10 10 14 11 8
  12 12 12 15 16 10 14 14 14
  17 18 12 15 15 19 19 14 20
  17 18 21 15 22 22 23 23 20
  17 24 21 21 25 22 26 23 27
  24 24 24 25 25 26 26 26 27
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
  effort: 57044
