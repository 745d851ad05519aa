format: 1
genre: heteromino
id: heteromino-example
title: Example
grid: |
  . . . . .
  # . # . .
  . # . . .
  . . . . .
  . . # . .
solution:
  regions: |
    1 1 2 2 2
    # 1 # 3 4
    5 # 3 3 4
    5 6 6 7 4
    5 6 # 7 7
meta:
  difficulty: easy
  effort: 722
---
format: 1
genre: heteromino
id: heteromino-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . # # . #
  . . . # . .
  . . . . . #
  . . . # . .
  . . . . . .
solution:
  regions: |
    1 2  2  3  3 3
    1 2  #  #  4 #
    1 5  6  #  4 4
    5 5  6  7  7 #
    8 8  6  #  7 9
    8 10 10 10 9 9
meta:
  difficulty: easy
  effort: 1393
---
format: 1
genre: heteromino
id: heteromino-easy-2
title: Easy 2
grid: |
  . . . . . . #
  . . # . # . .
  . . . # . . .
  . . # . . . .
  . . . # . . .
  . . . . . . #
  . . . . . . .
solution:
  regions: |
    1  1  1  2  2  3  #
    4  5  #  2  #  3  3
    4  5  5  #  6  7  7
    4  8  #  6  6  7  9
    8  8  10 #  11 9  9
    12 12 10 10 11 13 #
    12 14 14 14 11 13 13
meta:
  difficulty: easy
  effort: 2703
---
format: 1
genre: heteromino
id: heteromino-medium-1
title: Medium 1
grid: |
  . . . . . . .
  # . . . . . #
  . # . . . . .
  . . . . . . #
  . . . . . . .
  . . . . . . .
  . . # . # . #
solution:
  regions: |
    1  1  2  3  3 4  4
    #  1  2  2  3 4  #
    5  #  6  6  7 7  7
    5  5  6  8  9 10 #
    11 11 8  8  9 10 10
    11 12 13 13 9 14 14
    12 12 #  13 # 14 #
meta:
  difficulty: medium
  effort: 3852
---
format: 1
genre: heteromino
id: heteromino-medium-2
title: Medium 2
grid: |
  . . . . . . . #
  . # . . . . . .
  . . # . . # . .
  . . . . . . . #
  . . # . . . . .
  # . . . . . . #
  . . . # . . . .
  . . . . # . . .
solution:
  regions: |
    1  1  2  3  3  4  4  #
    1  #  2  2  3  4  5  5
    6  6  #  7  8  #  9  5
    10 6  7  7  8  9  9  #
    10 10 #  11 8  12 12 12
    #  13 13 11 11 14 15 #
    16 16 13 #  14 14 15 15
    16 17 17 17 #  18 18 18
meta:
  difficulty: medium
  effort: 7098
---
format: 1
genre: heteromino
id: heteromino-hard-1
title: Hard 1
grid: |
  . # . # . . .
  . . . . . . .
  . . . # . . #
  . . . # . . .
  . . # . . # .
  . . . . . . .
  . . . . . . .
solution:
  regions: |
    1  #  2  #  3  3  3
    1  2  2  4  4  5  5
    1  6  6  #  4  5  #
    7  7  6  #  8  9  9
    7  10 #  8  8  #  9
    10 10 11 11 12 12 13
    14 14 14 11 12 13 13
meta:
  difficulty: hard
  effort: 5520
---
format: 1
genre: heteromino
id: heteromino-hard-2
title: Hard 2
grid: |
  . # . . # . . . .
  . . . . . . # . .
  . # . # . . . # .
  . . . . . . . . .
  # . . . . . . . .
  . . . . . . . . .
  # . . . . . . . .
  . . . . . . . . .
  . . . . . . # . .
solution:
  regions: |
    1  #  2  3  #  4  4  4  5
    1  2  2  3  3  6  #  5  5
    1  #  7  #  8  6  9  #  10
    11 11 7  8  8  6  9  9  10
    #  11 7  12 12 13 13 13 10
    14 14 14 15 12 16 17 18 18
    #  19 19 15 16 16 17 17 18
    20 20 19 15 21 22 22 22 23
    20 24 24 24 21 21 #  23 23
meta:
  difficulty: hard
  effort: 16128
---
format: 1
genre: heteromino
id: heteromino-expert-1
title: Expert 1
grid: |
  . . . . . . # . #
  # . . . . . . . .
  . . . . . . # . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . # .
  . # . . . . . . #
  . . # . . # . . .
  . . . . . . . . .
solution:
  regions: |
    1  1  2  3  3  3  #  4  #
    #  1  2  2  5  6  6  4  4
    7  7  7  5  5  6  #  8  8
    9  9  10 11 11 11 12 8  13
    14 9  10 10 15 15 12 12 13
    14 16 16 16 15 17 18 #  13
    14 #  19 19 17 17 18 20 #
    21 21 #  19 22 #  18 20 20
    21 23 23 23 22 22 24 24 24
meta:
  difficulty: expert
  effort: 37432
---
format: 1
genre: heteromino
id: heteromino-expert-2
title: Expert 2
grid: |
  . . . . . . # . . .
  # . . . . # . . . .
  # . . . . . . . . .
  . # . . . # . . . #
  . . . # . . . . # .
  . # . . . . . . . .
  . . . . . # . # . .
  . # . . . . . . . .
  . . . . # . . . . .
  . . # . . . . . # .
solution:
  regions: |
    1  1  1  2  3  3  #  4  4  5
    #  6  2  2  3  #  7  4  5  5
    #  6  6  8  8  8  7  7  9  9
    10 #  11 12 12 #  13 14 9  #
    10 11 11 #  12 13 13 14 #  15
    10 #  16 16 16 17 17 14 15 15
    18 18 19 19 20 #  17 #  21 21
    18 #  22 19 20 20 23 24 21 25
    26 22 22 27 #  23 23 24 24 25
    26 26 #  27 27 28 28 28 #  25
meta:
  difficulty: expert
  effort: 33535
