format: 1
genre: bricklayer
id: bricklayer-example
title: Example
grid: |
  . . . . .
  . . . . #
  . . . . .
  . . . # .
  # . . . .
solution:
  regions: |
    1 1 2  3  3
    4 4 2  5  #
    6 7 7  5  8
    6 9 10 #  8
    # 9 10 11 11
meta:
  difficulty: easy
  effort: 96
---
format: 1
genre: bricklayer
id: bricklayer-easy-1
title: Easy 1
grid: |
  # . . . . .
  # . . # . .
  . . . . . #
  . . . . . .
  . . . . . #
  . . . # . .
solution:
  regions: |
    #  1  2  3  3  4
    #  1  2  #  5  4
    6  7  7  8  5  #
    6  9  9  8  10 10
    11 11 12 13 13 #
    14 14 12 #  15 15
meta:
  difficulty: easy
  effort: 147
---
format: 1
genre: bricklayer
id: bricklayer-easy-2
title: Easy 2
grid: |
  # # . . . . .
  . . . # . . .
  . . . # . . .
  . # # . # . .
  . . . . # # .
  . . . # . # .
  . . . . . . .
solution:
  regions: |
    #  #  1  2  2  3  4
    5  5  1  #  6  3  4
    7  8  8  #  6  9  9
    7  #  #  10 #  11 11
    12 12 13 10 #  #  14
    15 16 13 #  17 #  14
    15 16 18 18 17 19 19
meta:
  difficulty: easy
  effort: 141
---
format: 1
genre: bricklayer
id: bricklayer-medium-1
title: Medium 1
grid: |
  . . # # # . .
  # # . . . . .
  . . . . . . #
  . . . . . . .
  . . # . . # .
  # . . . . . .
  . . . . . . .
solution:
  regions: |
    1  1  #  #  #  2  3
    #  #  4  5  5  2  3
    6  6  4  7  8  8  #
    9  10 10 7  11 11 12
    9  13 #  14 14 #  12
    #  13 15 16 17 18 18
    19 19 15 16 17 20 20
meta:
  difficulty: medium
  effort: 571
---
format: 1
genre: bricklayer
id: bricklayer-medium-2
title: Medium 2
grid: |
  . . . . . . . .
  . . . . # . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . # .
  . . . . # . . #
  . # . . . . . .
  . # . . . . # #
solution:
  regions: |
    1  1  2  3  4  4  5  6
    7  7  2  3  #  8  5  6
    9  10 11 11 12 8  13 13
    9  10 14 14 12 15 15 16
    17 17 18 19 20 20 #  16
    21 21 18 19 #  22 22 #
    23 #  24 24 25 26 27 27
    23 #  28 28 25 26 #  #
meta:
  difficulty: medium
  effort: 1167
---
format: 1
genre: bricklayer
id: bricklayer-hard-1
title: Hard 1
grid: |
  # . . # . . # .
  . . . . . . # .
  . . . . . . . .
  . . . . . . . .
  . . . . . # # .
  . . . # . . . .
  . # . . . . . .
  # # . . . . . .
solution:
  regions: |
    #  1  2  #  3  3  #  4
    5  1  2  6  6  7  #  4
    5  8  8  9  10 7  11 11
    12 12 13 9  10 14 14 15
    16 16 13 17 17 #  #  15
    18 19 19 #  20 21 22 22
    18 #  23 24 20 21 25 26
    #  #  23 24 27 27 25 26
meta:
  difficulty: hard
  effort: 4563
---
format: 1
genre: bricklayer
id: bricklayer-hard-2
title: Hard 2
grid: |
  . . . . . . . . .
  . # # . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  # # # # . . . . .
  . . . . . . . . .
  . . . . . . . # .
  . . . . . . . . .
solution:
  regions: |
    1  2  2  3  4  5  5  6  7
    1  #  #  3  4  8  8  6  7
    9  9  10 11 11 12 13 14 14
    15 16 10 17 17 12 13 18 18
    15 16 19 19 20 21 21 22 23
    #  #  #  #  20 24 24 22 23
    25 25 26 27 28 28 29 30 30
    31 32 26 27 33 34 29 #  35
    31 32 36 36 33 34 37 37 35
meta:
  difficulty: hard
  effort: 7893
---
format: 1
genre: bricklayer
id: bricklayer-expert-1
title: Expert 1
grid: |
  . # # . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . #
  . . . . . . . . .
  . . . . . . . . .
  . . . . # . . . .
  . . . . . . . . .
  . . . . # . . . .
solution:
  regions: |
    1  #  #  2  3  4  4  5  6
    1  7  7  2  3  8  8  5  6
    9  9  10 11 11 12 13 14 14
    15 15 10 16 16 12 13 17 #
    18 19 20 20 21 22 22 17 23
    18 19 24 24 21 25 26 26 23
    27 27 28 29 #  25 30 31 31
    32 33 28 29 34 34 30 35 36
    32 33 37 37 #  38 38 35 36
meta:
  difficulty: expert
  effort: 16189
---
format: 1
genre: bricklayer
id: bricklayer-expert-2
title: Expert 2
grid: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . # . . . . # . .
  . . . . . . . . . #
  # . . . . . . . . .
  . . . . . . . . . .
  . . . # . . . . . .
  . . . . . . . . . .
  # # # . . # . . . #
solution:
  regions: |
    1  2  3  3  4  5  5  6  7  7
    1  2  8  9  4  10 10 6  11 11
    12 12 8  9  13 13 14 15 15 16
    17 18 #  19 19 20 14 #  21 16
    17 18 22 22 23 20 24 24 21 #
    #  25 25 26 23 27 27 28 29 29
    30 30 31 26 32 32 33 28 34 34
    35 36 31 #  37 38 33 39 39 40
    35 36 41 41 37 38 42 42 43 40
    #  #  #  44 44 #  45 45 43 #
meta:
  difficulty: expert
  effort: 13170
