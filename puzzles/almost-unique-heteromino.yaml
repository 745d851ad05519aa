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
  . . . . . #
  # # . . # .
  . . . . . .
  . # . . . .
  . . # . # .
  # . . . # .
symmetry: antidiagonal
solution:
  regions: |
    1 1 1 2 2 #
    # # 3 2 # 4
    5 5 3 3 4 4
    5 # 6 6 6 7
    8 8 # 9 # 7
    # 8 9 9 # 7
meta:
  difficulty: easy
  effort: 702
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-easy-2
title: Easy 2
grid: |
  . . . . # #
  . # . . # #
  # . . . . .
  # . . . . .
  . # . . # #
  . . . . # #
symmetry: top-bottom
solution:
  regions: |
    1 1 2 2 # #
    1 # 3 2 # #
    # 3 3 4 5 5
    # 6 6 4 4 5
    7 # 6 8 # #
    7 7 8 8 # #
meta:
  difficulty: easy
  effort: 1236
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-medium-1
title: Medium 1
grid: |
  . # . . # .
  . . . . . .
  . # . . # .
  . . . . . .
  . . . . . .
  # . . . . #
symmetry: left-right
solution:
  regions: |
    1 # 2  2  #  3
    1 1 2  4  3  3
    5 # 6  4  #  7
    5 6 6  4  8  7
    5 9 9  8  8  7
    # 9 10 10 10 #
meta:
  difficulty: medium
  effort: 1131
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-medium-2
title: Medium 2
grid: |
  . . # . . .
  . # . . . .
  . . . . . .
  # . . . . #
  . . . . # .
  . . # . . .
symmetry: antidiagonal
solution:
  regions: |
    1 1 # 2 2  3
    1 # 4 2 3  3
    5 5 4 4 6  6
    # 5 7 8 6  #
    9 7 7 8 #  10
    9 9 # 8 10 10
meta:
  difficulty: medium
  effort: 1946
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-hard-1
title: Hard 1
grid: |
  . . . # . .
  . . # . . .
  . . . . . #
  . . . . . #
  . . # . . .
  . . . # . .
symmetry: top-bottom
solution:
  regions: |
    1  1  1  # 2 2
    3  4  #  5 5 2
    3  4  4  5 6 #
    3  7  8  8 6 #
    7  7  #  8 6 9
    10 10 10 # 9 9
meta:
  difficulty: hard
  effort: 4683
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-hard-2
title: Hard 2
grid: |
  . . . . # . .
  # . . . . . .
  . . . . . . #
  . # . . . . .
  . . . . . . .
  . # . # . . .
  . . . . . # .
symmetry: antidiagonal
solution:
  regions: |
    1  1  1  2  #  3  3
    #  4  5  2  2  6  3
    4  4  5  7  7  6  #
    8  #  5  9  7  6  10
    8  11 11 9  9  10 10
    8  #  11 #  12 13 13
    14 14 14 12 12 #  13
meta:
  difficulty: hard
  effort: 10743
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-expert-1
title: Expert 1
grid: |
  . # . . # . .
  . . . . . . .
  . . . . . . #
  . # . . . . .
  . . . . . . .
  . # . # . . #
  . . . . . . .
symmetry: antidiagonal
solution:
  regions: |
    1  #  2  2  #  3  3
    1  1  4  2  5  6  3
    7  7  4  5  5  6  #
    7  #  4  8  8  6  9
    10 11 11 8  12 9  9
    10 #  11 #  12 13 #
    10 14 14 14 12 13 13
meta:
  difficulty: expert
  effort: 11570
---
format: 1
genre: almost-unique-heteromino
id: almost-unique-heteromino-expert-2
title: Expert 2
grid: |
  . # . . . .
  . . . . . .
  # . . . # .
  # . . . # .
  . . . . . .
  . # . . . .
symmetry: top-bottom
solution:
  regions: |
    1 # 2 2 2  3
    1 1 4 5 3  3
    # 4 4 5 #  6
    # 7 7 5 #  6
    8 8 7 9 10 6
    8 # 9 9 10 10
meta:
  difficulty: expert
  effort: 4639
