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
