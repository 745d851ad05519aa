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
