format: 1
genre: bricklayer
id: bricklayer-example
title: Example
grid: |
  . . # . .
  # . . . .
  . . . # #
  . . . . .
  . . . . #
solution:
  regions: |
    1 1 #  2  3
    # 4 4  2  3
    5 5 6  #  #
    7 8 6  9  9
    7 8 10 10 #
meta:
  difficulty: easy
  effort: 60
---
format: 1
genre: bricklayer
id: bricklayer-easy-1
title: Easy 1
grid: |
  . # # # . #
  . # . . . .
  . . . . . .
  . . . . . .
  . . . . # .
  . . . # # .
solution:
  regions: |
    1  #  #  # 2  #
    1  #  3  3 2  4
    5  5  6  7 7  4
    8  8  6  9 10 10
    11 12 12 9 #  13
    11 14 14 # #  13
meta:
  difficulty: easy
  effort: 87
---
format: 1
genre: bricklayer
id: bricklayer-easy-2
title: Easy 2
grid: |
  . . . . . . .
  # . . . . . .
  . . # . . . .
  . . . . . . #
  . . # . . . .
  . # . # . . .
  . # . . . . .
solution:
  regions: |
    1  1  2  3  4  5  5
    #  6  2  3  4  7  8
    9  6  #  10 10 7  8
    9  11 11 12 13 13 #
    14 14 #  12 15 16 16
    17 #  18 #  15 19 20
    17 #  18 21 21 19 20
meta:
  difficulty: easy
  effort: 139
---
format: 1
genre: bricklayer
id: bricklayer-medium-1
title: Medium 1
grid: |
  . . . # . . .
  . . . . . . .
  # . # . . # .
  . . . . . . .
  . . . . . . .
  . . . # . . .
  . . . . . . .
solution:
  regions: |
    1  2  2  #  3  4  4
    1  5  6  6  3  7  7
    #  5  #  8  8  #  9
    10 11 11 12 13 13 9
    10 14 14 12 15 16 16
    17 17 18 #  15 19 20
    21 21 18 22 22 19 20
meta:
  difficulty: medium
  effort: 870
---
format: 1
genre: bricklayer
id: bricklayer-medium-2
title: Medium 2
grid: |
  # . . . . . . .
  . . . . . . # .
  . . . . . . . .
  . . . . . . # .
  . # . . . . . .
  . . . . . . . #
  . . . . # . # .
  . . . . . . # .
solution:
  regions: |
    #  1  1  2  3  4  4  5
    6  6  7  2  3  8  #  5
    9  9  7  10 10 8  11 11
    12 13 13 14 15 15 #  16
    12 #  17 14 18 18 19 16
    20 20 17 21 21 22 19 #
    23 24 24 25 #  22 #  26
    23 27 27 25 28 28 #  26
meta:
  difficulty: medium
  effort: 1661
---
format: 1
genre: bricklayer
id: bricklayer-hard-1
title: Hard 1
grid: |
  . . . . . . . .
  . . . . . # # .
  # . . . . . . .
  . # . . . . . .
  . . . . . # . .
  # . . . . . . .
  . . . . . . . #
  . . . . . . . #
solution:
  regions: |
    1  2  2  3  4  5  5  6
    1  7  8  3  4  #  #  6
    #  7  8  9  9  10 11 11
    12 #  13 13 14 10 15 15
    12 16 16 17 14 #  18 19
    #  20 20 17 21 21 18 19
    22 23 24 24 25 26 26 #
    22 23 27 27 25 28 28 #
meta:
  difficulty: hard
  effort: 4301
---
format: 1
genre: bricklayer
id: bricklayer-hard-2
title: Hard 2
grid: |
  . # . . . . . . .
  . # . . . . . . .
  . . . . . . # . .
  . . . . . . . . #
  . . # . . . . . .
  . . . . . # . # #
  . . . # . . # . #
  . . . . . . # . #
  . . . . . # # . .
solution:
  regions: |
    1  #  2  2  3  4  4  5  6
    1  #  7  7  3  8  8  5  6
    9  9  10 11 11 12 #  13 13
    14 14 10 15 15 12 16 16 #
    17 17 #  18 19 19 20 21 21
    22 23 23 18 24 #  20 #  #
    22 25 25 #  24 26 #  27 #
    28 28 29 30 30 26 #  27 #
    31 31 29 32 32 #  #  33 33
meta:
  difficulty: hard
  effort: 3005
---
format: 1
genre: bricklayer
id: bricklayer-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . . . . . . . # .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . # .
  . . . . . . . . .
  # . . # . . . . .
  . . . . . . . . .
  . . # . . . . . .
solution:
  regions: |
    1  2  3  3  4  5  6  6  7
    1  2  8  9  4  5  10 #  7
    11 11 8  9  12 12 10 13 13
    14 15 16 16 17 18 19 19 20
    14 15 21 22 17 18 23 #  20
    24 24 21 22 25 25 23 26 26
    #  27 27 #  28 29 29 30 31
    32 33 34 34 28 35 36 30 31
    32 33 #  37 37 35 36 38 38
meta:
  difficulty: expert
  effort: 27868
---
format: 1
genre: bricklayer
id: bricklayer-expert-2
title: Expert 2
grid: |
  # . . . . . # . . .
  . . . . . . . . . .
  . # . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . # # . . . .
  . . # . . . . . . .
  # # . . . . . . . .
  # # . # # . . . . .
solution:
  regions: |
    #  1  2  2  3  4  #  5  5  6
    7  1  8  8  3  4  9  10 10 6
    7  #  11 12 13 13 9  14 15 15
    16 16 11 12 17 18 18 14 19 19
    20 21 22 22 17 23 24 24 25 26
    20 21 27 28 28 23 29 29 25 26
    30 30 27 31 #  #  32 33 34 34
    35 35 #  31 36 36 32 33 37 37
    #  #  38 39 39 40 41 41 42 43
    #  #  38 #  #  40 44 44 42 43
meta:
  difficulty: expert
  effort: 85622
