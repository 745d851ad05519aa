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
