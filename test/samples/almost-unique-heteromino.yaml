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
