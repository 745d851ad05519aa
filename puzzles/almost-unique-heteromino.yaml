format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-example
title: Example
grid: |
  . . # . #
  . # . . .
  # . . # .
  . . # . .
  # . . . .
symmetry: diagonal
solution:
  regions: |
    1 1 # 2 #
    1 # 3 2 2
    # 3 3 # 4
    5 5 # 4 4
    # 5 6 6 6
meta:
  difficulty: easy
  effort: 441
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-easy-1
title: Easy 1
grid: |
  # . # # . #
  . . . . . .
  . . . . . .
  # . . . . #
  # . # # . #
  . . # # . .
symmetry: left-right
solution:
  regions: |
    # 1 # # 2 #
    1 1 3 3 2 2
    4 4 5 3 6 6
    # 4 5 5 6 #
    # 7 # # 8 #
    7 7 # # 8 8
meta:
  difficulty: easy
  effort: 1455
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-easy-2
title: Easy 2
grid: |
  . . . . . . .
  . # . . # . #
  . . # . . . .
  . . . # . # .
  . # . . . . .
  . . . # . . .
  . # . . . . #
symmetry: diagonal
solution:
  regions: |
    1 1  1  2  3  3  3
    4 #  2  2  #  5  #
    4 4  #  6  6  5  5
    7 7  7  #  6  #  8
    9 #  10 11 11 11 8
    9 10 10 #  12 12 8
    9 #  13 13 13 12 #
meta:
  difficulty: easy
  effort: 1464
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-medium-1
title: Medium 1
grid: |
  . . . . .
  # . # . .
  . . . . .
  # . # . .
  . . . . .
symmetry: top-bottom
solution:
  regions: |
    1 1 2 2 2
    # 1 # 3 3
    4 4 4 3 5
    # 6 # 5 5
    6 6 7 7 7
meta:
  difficulty: medium
  effort: 977
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-medium-2
title: Medium 2
grid: |
  . . # . . # . .
  . . . . . . . .
  . . # . . . . #
  . . # . . . . .
  # . . # . . . .
  . . . . # # . #
  . # . . . . . .
  # . . # . . . .
symmetry: antidiagonal
solution:
  regions: |
    1  1  #  2  3  #  4  4
    5  1  2  2  3  6  6  4
    5  5  #  7  3  6  8  #
    9  9  #  7  7  10 8  8
    #  9  11 #  10 10 12 12
    13 13 11 11 #  #  12 #
    13 #  14 15 15 16 17 17
    #  14 14 #  15 16 16 17
meta:
  difficulty: medium
  effort: 7889
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-hard-1
title: Hard 1
grid: |
  . . . . . .
  . . # . . #
  . # . . . .
  . # . . . .
  . . # . . #
  . . . . . .
symmetry: top-bottom
solution:
  regions: |
    1 1 1 2  3  3
    4 4 # 2  3  #
    4 # 5 2  6  6
    7 # 5 5  8  6
    7 9 # 8  8  #
    7 9 9 10 10 10
meta:
  difficulty: hard
  effort: 6941
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-hard-2
title: Hard 2
grid: |
  . . . # . . .
  . # . . . # #
  . . . . . . .
  . # . . . # .
  . . . . . . .
  # # . . . # .
  . . . # . . .
symmetry: half-turn
solution:
  regions: |
    1  1  2  #  3  3  3
    1  #  2  2  4  #  #
    5  5  5  4  4  6  6
    7  #  8  9  9  #  6
    7  7  8  9  10 10 10
    #  #  8  11 11 #  12
    13 13 13 #  11 12 12
meta:
  difficulty: hard
  effort: 5645
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-expert-1
title: Expert 1
grid: |
  . . # . # . . . .
  . . . . . . . . .
  # . . . . . . # .
  . . . . . . . . .
  # . . . . . . . .
  . . . . . . . . .
  . . . . . . . . #
  . . # . . . . . .
  . . . . . . # . #
symmetry: diagonal
solution:
  regions: |
    1  1  #  2  #  3  4  4  4
    1  5  5  2  3  3  6  7  7
    #  8  5  2  9  9  6  #  7
    8  8  10 10 11 9  6  12 13
    #  14 10 11 11 15 12 12 13
    16 14 14 17 17 15 18 18 13
    16 19 19 20 17 15 21 18 #
    16 19 #  20 22 21 21 23 23
    24 24 24 20 22 22 #  23 #
meta:
  difficulty: expert
  effort: 19160
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-expert-2
title: Expert 2
grid: |
  . # . . . . . . . .
  . . . # . . . . # .
  # . . . # . . # . .
  . # . . . . . . . .
  . . # . . . . . . .
  . . # . . . . . . .
  . # . . . . . . . .
  # . . . # . . # . .
  . . . # . . . . # .
  . # . . . . . . . .
symmetry: top-bottom
solution:
  regions: |
    1  #  2  2  3  4  4  4  5  5
    1  1  2  #  3  3  6  6  #  5
    #  7  7  8  #  9  6  #  10 10
    11 #  7  8  9  9  12 12 10 13
    11 11 #  8  14 14 15 12 13 13
    16 16 #  17 18 14 15 15 19 19
    16 #  17 17 18 18 20 20 21 19
    #  22 22 22 #  23 20 #  21 21
    24 24 25 #  23 23 26 26 #  27
    24 #  25 25 28 28 28 26 27 27
meta:
  difficulty: expert
  effort: 45386
