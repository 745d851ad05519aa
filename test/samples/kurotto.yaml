format: 1
genre: kurotto
id: kurotto-example
title: Example
grid: |
  o . 7 . . .
  . 2 . . . .
  . 3 . . . .
  2 3 4 0 8 .
  o . . . 3 4
  . . . . . .
solution:
  shading: |
    . . . # # #
    # . . # # #
    # . # . # .
    . . . . . #
    . # # . . .
    . # . # # #
meta:
  difficulty: easy
  effort: 136
---
format: 1
genre: kurotto
id: kurotto-easy-1
title: Easy 1
grid: |
  . 1 5 . .
  2 2 . 5 .
  . 7 . 2 .
  . . . 4 .
  . . . . .
solution:
  shading: |
    # . . # #
    . . # . #
    # . # . .
    . # . . .
    . # # # .
meta:
  difficulty: easy
  effort: 69
---
format: 1
genre: kurotto
id: kurotto-easy-2
title: Easy 2
grid: |
  o o . . . 1
  . . . . . .
  o . o . . 0
  . . . . . 1
  9 . 2 . . 1
  . 0 . . . .
solution:
  shading: |
    . . # . # .
    # # # # . .
    . # . # . .
    # # . . # .
    . . . # . .
    . . . # . #
meta:
  difficulty: easy
  effort: 94
