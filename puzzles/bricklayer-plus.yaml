format: 1
genre: bricklayer-plus
id: bricklayer-plus-example
title: Example
grid: |
  3 . . . .
  3 . . . .
  # . . . .
  . . . . .
  . . . . .
solution:
  regions: |
    1 1  1  2 3
    4 4  4  2 3
    # 5  6  7 7
    8 5  6  9 10
    8 11 11 9 10
meta:
  difficulty: easy
  effort: 134
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-easy-1
title: Easy 1
grid: |
  . . . . . .
  . # . . . .
  . . . . . .
  5 . . . . .
  . . . . . #
  . . # . . .
solution:
  regions: |
    1  2  2  3  4  4
    1  #  5  3  6  6
    1  7  5  8  8  9
    1  7  10 10 11 9
    1  12 12 13 11 #
    14 14 #  13 15 15
meta:
  difficulty: easy
  effort: 184
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-easy-2
title: Easy 2
grid: |
  . . . . . # .
  . . . 3 . . .
  . . 3 . . . .
  . . . . . . .
  . . 4 . . . .
  4 . . . . . .
  . . # . # . .
solution:
  regions: |
    1  1  2  3  3  #  4
    5  5  2  6  6  6  4
    7  8  8  8  9  10 10
    7  11 12 12 9  13 13
    7  11 14 14 14 14 15
    7  16 16 17 18 18 15
    19 19 #  17 #  20 20
meta:
  difficulty: easy
  effort: 711
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-medium-1
title: Medium 1
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . 5 .
  . . . . . # .
  . . . . . . .
  . . . . . 5 .
solution:
  regions: |
    1  1  2  3  3  4  5
    6  6  2  7  8  4  5
    9  10 10 7  8  11 11
    9  12 12 12 12 12 13
    14 14 15 16 17 #  13
    18 19 15 16 17 20 20
    18 19 21 21 21 21 21
meta:
  difficulty: medium
  effort: 1551
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-medium-2
title: Medium 2
grid: |
  . # . . . 4 . 4
  . # . . . . . #
  . . 4 . 3 # . .
  . . . . . . # .
  . . . . . . . 4
  . . . . . . . .
  . . # . . . # .
  . . . . . . . .
solution:
  regions: |
    1  #  2  3  4  4  4  4
    1  #  2  3  5  6  6  #
    7  7  7  7  5  #  8  8
    9  10 11 11 5  12 #  13
    9  10 14 15 15 12 16 13
    17 17 14 18 19 19 16 13
    20 21 #  18 22 23 #  13
    20 21 24 24 22 23 25 25
meta:
  difficulty: medium
  effort: 1818
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-hard-1
title: Hard 1
grid: |
  # # . . . . . .
  . . . . . . . .
  . . # 4 . # . .
  . . . . . . . .
  . . . 5 . . . .
  . . . . . . . #
  . . . . . . . .
  . . 4 . . # # .
solution:
  regions: |
    #  #  1  2  3  3  4  5
    6  6  1  2  7  7  4  5
    8  8  #  2  9  #  10 10
    11 12 12 2  9  13 13 14
    11 15 15 15 15 15 16 14
    17 17 18 19 20 20 16 #
    21 21 18 19 22 23 23 24
    25 25 25 25 22 #  #  24
meta:
  difficulty: hard
  effort: 2524
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-hard-2
title: Hard 2
grid: |
  5 . . . . . # . .
  . . # . . . # . .
  5 # . . . . . . #
  . . . . . . . . .
  . . . . . . . . .
  . . . . 5 . . . .
  . . . . . 4 . . .
  . . . . . . . # .
  . . . . . . . . .
solution:
  regions: |
    1  1  1  1  1  2  #  3  3
    4  4  #  5  5  2  #  6  6
    7  #  8  9  10 10 11 12 #
    7  13 8  9  14 15 11 12 16
    7  13 17 17 14 15 18 18 16
    7  19 19 20 21 21 21 21 21
    7  22 22 20 23 23 23 23 24
    25 25 26 27 27 28 29 #  24
    30 30 26 31 31 28 29 32 32
meta:
  difficulty: hard
  effort: 9513
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-expert-1
title: Expert 1
grid: |
  . # . . . . . . .
  . . . . . . . . 5
  . . . . . . . . 5
  5 . . . . . . . .
  . . # . . . . # .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . 5 # . . . .
solution:
  regions: |
    1  #  2  2  3  4  5  5  6
    1  7  7  8  3  4  9  10 6
    1  11 11 8  12 12 9  10 6
    1  13 14 14 15 16 17 17 6
    1  13 #  18 15 16 19 #  6
    20 20 21 18 22 22 19 23 23
    24 24 21 18 25 26 26 27 28
    29 30 30 18 25 31 32 27 28
    29 33 33 18 #  31 32 34 34
meta:
  difficulty: expert
  effort: 14293
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-expert-2
title: Expert 2
grid: |
  . . . . . . . 3 3 #
  . . . . . . . . . .
  . . . . . . . 3 . .
  . . . . . . . . . #
  . . . . . . # . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . 4 . .
  . . . . . 5 . . . 4
  . . . . # . . . 3 .
solution:
  regions: |
    1  2  3  3  4  5  5  6  7  #
    1  2  8  8  4  9  9  6  7  10
    11 11 12 13 14 14 15 6  7  10
    16 16 12 13 17 17 15 18 18 #
    19 20 21 21 22 23 #  24 25 25
    19 20 26 26 22 23 27 24 28 28
    29 29 30 31 32 32 27 33 33 34
    35 35 30 31 36 36 36 36 37 34
    38 39 40 40 40 40 40 41 37 34
    38 39 42 42 #  43 43 41 37 34
meta:
  difficulty: expert
  effort: 28583
