format: 1
genre: cave
id: cave-example
title: Example
grid: |
  . . . 5 .
  . . . 7 .
  . . . . 2
  4 . . . .
  . 5 . . 2
solution:
  shading: |
    # # # . #
    # . . . #
    . . # . .
    . . # . #
    . . # . .
meta:
  difficulty: easy
  effort: 322
---
format: 1
genre: cave
id: cave-easy-1
title: Easy 1
grid: |
  . . . . 6
  . . . 5 .
  . 4 . . .
  . . . . 3
  . 2 6 . .
solution:
  shading: |
    . . . . .
    # . . . .
    # . . # #
    # # . . .
    # . . # #
meta:
  difficulty: easy
  effort: 288
---
format: 1
genre: cave
id: cave-easy-2
title: Easy 2
grid: |
  . . . . 2 .
  . . . 3 . .
  3 6 6 . . .
  . . . . . 6
  5 . 8 . . .
  . . . . . 3
solution:
  shading: |
    # # # . . #
    # # . . # #
    . . . # # .
    # . . . . .
    . . . . . #
    # . # . . .
meta:
  difficulty: easy
  effort: 733
