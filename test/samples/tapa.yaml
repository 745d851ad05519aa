format: 1
genre: tapa
id: tapa-example
title: Example
grid: |
  3 .   .   . 1/1 .
  . .   .   . 2/2 .
  . 1/4 1/5 . .   .
  . .   .   . .   .
  . .   .   . 4   .
  . 5   .   . .   .
solution:
  shading: |
    . # . . . .
    # # # # . #
    # . . # . #
    . # . # # #
    # # # # . .
    # . # . . .
meta:
  difficulty: easy
  effort: 357
---
format: 1
genre: tapa
id: tapa-easy-1
title: Easy 1
grid: |
  . .   . . .
  . 2/2 . . 3
  . 5   . . 4
  . .   . . .
  . 3   . . 3
solution:
  shading: |
    . # # # .
    # . . # .
    # . . # .
    # # # # #
    . . . # .
meta:
  difficulty: easy
  effort: 180
---
format: 1
genre: tapa
id: tapa-easy-2
title: Easy 2
grid: |
  . . 3     .   0 .
  . . .     .   . .
  . . 1/2/2 .   . .
  . . .     .   . 5
  5 . .     1/5 . .
  . . .     .   . .
solution:
  shading: |
    . # . . . .
    # # # . . .
    # . . # # #
    # # # . # .
    . # . . # #
    # # # # # .
meta:
  difficulty: easy
  effort: 141
