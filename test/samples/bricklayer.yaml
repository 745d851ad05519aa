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
