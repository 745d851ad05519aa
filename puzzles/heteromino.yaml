format: 1
genre: heteromino
id: heteromino-example
title: Example
grid: |
  . . # . .
  . . . . #
  . . . . .
  . . # . #
  . . . . .
solution:
  regions: |
    1 2 # 3 3
    1 2 2 3 #
    1 4 5 5 5
    4 4 # 6 #
    7 7 7 6 6
meta:
  difficulty: easy
  effort: 307
---
format: 1
genre: heteromino
id: heteromino-easy-1
title: Easy 1
grid: |
  . # . . . .
  . . . . # .
  . # . . . .
  . . . . . .
  # # . . # .
  . . . . . .
solution:
  regions: |
    1  #  2  2 2 3
    1  4  4  5 # 3
    1  #  4  5 6 3
    7  7  7  5 6 6
    #  #  8  8 # 9
    10 10 10 8 9 9
meta:
  difficulty: easy
  effort: 1069
---
format: 1
genre: heteromino
id: heteromino-easy-2
title: Easy 2
grid: |
  . . # . . . #
  . . . # . . .
  . . . . . # .
  . . . . . . .
  . . # . # . .
  # # . # . . .
  # . . . . . .
solution:
  regions: |
    1 2  #  3  3  3  #
    1 2  2  #  4  5  5
    1 6  6  4  4  #  5
    7 6  8  8  9  9  9
    7 7  #  8  #  10 11
    # #  12 #  10 10 11
    # 12 12 13 13 13 11
meta:
  difficulty: easy
  effort: 1136
---
format: 1
genre: heteromino
id: heteromino-medium-1
title: Medium 1
grid: |
  . . # . . . .
  . . . # . # .
  # . . . . . .
  . . . . . . .
  # . . . . # .
  . . . . . . .
  . . . . . # .
solution:
  regions: |
    1  1  #  2  2  2  3
    1  4  4  #  5  #  3
    #  6  4  5  5  7  3
    6  6  8  8  8  7  7
    #  9  9  10 11 #  12
    13 9  10 10 11 11 12
    13 13 14 14 14 #  12
meta:
  difficulty: medium
  effort: 4019
---
format: 1
genre: heteromino
id: heteromino-medium-2
title: Medium 2
grid: |
  . . . . # # . #
  . . . . # . . .
  . . . . . . . .
  . # # . . . . #
  . # . # . . # .
  . . . . . . . .
  . . . . . . # .
  . # # . . . . .
solution:
  regions: |
    1  1  1  2  #  #  3  #
    4  5  2  2  #  6  3  3
    4  5  5  7  7  6  8  8
    4  #  #  7  9  6  8  #
    10 #  11 #  9  9  #  12
    10 10 11 13 13 14 14 12
    15 15 11 16 13 14 #  12
    15 #  #  16 16 17 17 17
meta:
  difficulty: medium
  effort: 5678
---
format: 1
genre: heteromino
id: heteromino-hard-1
title: Hard 1
grid: |
  . . # . . # . .
  . # . . . . . #
  . . . . . # # .
  # . . . . . . .
  . . # . . . # .
  . . . . . . . #
  . # . . . . . .
  . . . . # . . #
solution:
  regions: |
    1  1  #  2  3  #  4  4
    1  #  2  2  3  3  4  #
    5  5  5  6  6  #  #  7
    #  8  8  9  6  10 10 7
    11 8  #  9  9  10 #  7
    11 12 12 13 14 14 14 #
    11 #  12 13 15 15 16 16
    17 17 17 13 #  15 16 #
meta:
  difficulty: hard
  effort: 5571
---
format: 1
genre: heteromino
id: heteromino-hard-2
title: Hard 2
grid: |
  . . # . . . . . #
  . . . . . . . # .
  . . # . . . # . .
  . . . . . . . . .
  . # . # . . . . .
  . . . . . . . . #
  # . . . # . . . .
  . . . . . . . . #
  . . . . . . # . .
solution:
  regions: |
    1  2  #  3  3  4  5  5  #
    1  2  2  3  4  4  5  #  6
    1  7  #  8  8  9  #  6  6
    7  7  10 10 8  9  9  11 11
    12 #  10 #  13 13 13 14 11
    12 12 15 16 17 17 14 14 #
    #  15 15 16 #  17 18 18 18
    19 20 20 16 21 22 22 23 #
    19 19 20 21 21 22 #  23 23
meta:
  difficulty: hard
  effort: 10778
---
format: 1
genre: heteromino
id: heteromino-expert-1
title: Expert 1
grid: |
  . . . . . . . .
  . # . . . . # .
  # . . . . # . .
  . . . . . . . .
  . . . . . . . #
  . . . . . . . .
  . . . . . . . #
  . . . . # . . .
solution:
  regions: |
    1  1  2  2  3  4  4  4
    1  #  5  2  3  3  #  6
    #  7  5  8  8  #  6  6
    7  7  5  8  9  9  10 10
    11 11 12 12 12 9  10 #
    13 11 14 15 15 16 16 16
    13 14 14 15 17 17 18 #
    13 19 19 19 #  17 18 18
meta:
  difficulty: expert
  effort: 15852
---
format: 1
genre: heteromino
id: heteromino-expert-2
title: Expert 2
grid: |
  . # . . . . . .
  . . # . # # . .
  # . # . . # # .
  . . . # . . . .
  . . . . . # . .
  . . . # . # . .
  . . . . . . . .
  . . . # . . . .
solution:
  regions: |
    1  #  2  2  2  3  3  4
    1  1  #  5  #  #  3  4
    #  6  #  5  5  #  #  4
    6  6  7  #  8  8  8  9
    10 10 7  11 11 #  9  9
    12 10 7  #  11 #  13 13
    12 14 15 15 15 16 17 13
    12 14 14 #  16 16 17 17
meta:
  difficulty: expert
  effort: 7243
