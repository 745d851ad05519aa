format: 1
genre: bricklayer-plus
id: bricklayer-plus-example
title: Example
grid: |
  . 3 . . .
  . . . . .
  . . . . 5
  # . . . .
  . . . . .
solution:
  regions: |
    1  1  1 2 3
    4  5  5 2 3
    4  6  7 7 3
    #  6  8 9 3
    10 10 8 9 3
meta:
  difficulty: easy
  effort: 135
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-easy-1
title: Easy 1
grid: |
  . 3 . . . .
  . # . . . .
  . . . . . .
  . . . . . .
  . . # . . .
  . . . . # .
solution:
  regions: |
    1  2  2  2  3  4
    1  #  5  5  3  4
    6  6  7  8  9  9
    10 10 7  8  11 11
    12 13 #  14 14 15
    12 13 16 16 #  15
meta:
  difficulty: easy
  effort: 214
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-easy-2
title: Easy 2
grid: |
  . . . . . #
  . . . . . .
  . . . . 3 .
  . . . . . .
  # # # . . .
  . 5 . . . .
solution:
  regions: |
    1  2  3  3  4  #
    1  2  5  5  4  6
    7  7  8  9  4  6
    10 10 8  9  11 11
    #  #  #  12 12 13
    14 14 14 14 14 13
meta:
  difficulty: easy
  effort: 356
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-medium-1
title: Medium 1
grid: |
  . 3 . . .
  . . . . .
  . # . . 5
  . . . . .
  . . . . .
solution:
  regions: |
    1  1  1 2 3
    4  5  5 2 3
    4  #  6 6 3
    7  7  8 9 3
    10 10 8 9 3
meta:
  difficulty: medium
  effort: 841
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-medium-2
title: Medium 2
grid: |
  . . . . . . . .
  . . . . . . . .
  5 . . . . . . .
  . . . . 4 . . .
  . 4 . . . . . 3
  . . . . . . . .
  . . . . # # . .
  . . . . . . . .
solution:
  regions: |
    1  1  2  3  3  4  5  5
    6  6  2  7  8  4  9  9
    10 11 11 7  8  12 12 13
    10 14 15 15 15 15 16 13
    10 14 17 17 18 19 16 13
    10 14 20 20 18 19 21 21
    10 14 22 23 #  #  24 25
    26 26 22 23 27 27 24 25
meta:
  difficulty: medium
  effort: 1964
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-hard-1
title: Hard 1
grid: |
  . . . . . .
  . . . 3 . .
  . . . . # .
  . . . . . .
  . . . . . .
  . . . . . .
solution:
  regions: |
    1  2  2  3  4  4
    1  5  5  3  6  6
    7  7  8  3  #  9
    10 10 8  11 11 9
    12 13 13 14 15 15
    12 16 16 14 17 17
meta:
  difficulty: hard
  effort: 1986
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-hard-2
title: Hard 2
grid: |
  . . # . . # .
  5 . . . . . .
  . . . . . 3 .
  . 3 . . . . .
  . . . . . . .
  . . 4 . . . .
  . . . . . . .
solution:
  regions: |
    1  1  #  2  2  #  3
    4  5  5  6  7  7  3
    4  8  8  6  9  9  9
    4  10 11 12 12 13 14
    4  10 11 15 15 13 14
    4  10 11 16 17 18 18
    19 19 11 16 17 20 20
meta:
  difficulty: hard
  effort: 1418
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-expert-1
title: Expert 1
grid: |
  . . . . . . . 4 .
  . . . . . . . . .
  # . . . . . . . #
  . . . . . . . . .
  . . . # . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . 3 . . # . . .
solution:
  regions: |
    1  2  3  3  4  5  5  6  7
    1  2  8  8  4  9  9  6  7
    #  10 10 11 12 12 13 6  #
    14 15 15 11 16 17 13 6  18
    14 19 19 #  16 17 20 20 18
    21 21 22 23 24 24 25 26 26
    27 27 22 23 28 29 25 30 30
    31 32 33 33 28 29 34 34 35
    31 32 36 36 36 #  37 37 35
meta:
  difficulty: expert
  effort: 62979
---
format: 1
genre: bricklayer-plus
id: bricklayer-plus-expert-2
title: Expert 2
grid: |
  . . . . . . . # . .
  . # . . . . . . . .
  . . 3 . . 4 . . . .
  . . . . . . . . . 5
  . . . . . . . . . .
  . # 4 . . . . . . .
  . . . . . . . . . .
  . . . . . . 3 . . 3
  . . . . . . . # . .
  . . . . . . . . . .
solution:
  regions: |
    1  2  2  3  4  5  5  #  6  6
    1  #  7  3  4  8  9  10 10 11
    12 12 7  13 13 8  9  14 14 11
    15 15 7  16 17 8  18 18 19 11
    20 21 21 16 17 8  22 22 19 11
    20 #  23 23 23 23 24 25 25 11
    26 26 27 28 29 29 24 30 31 31
    32 32 27 28 33 33 33 30 34 35
    36 37 38 38 39 40 41 #  34 35
    36 37 42 42 39 40 41 43 43 35
meta:
  difficulty: expert
  effort: 76062
