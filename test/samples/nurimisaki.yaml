format: 1
genre: nurimisaki
id: nurimisaki-example
title: Example
grid: |
  . 3 . . .
  . . . . 4
  . . . . .
  . . . . 2
  . . o . .
solution:
  shading: |
    # . # # #
    # . . . .
    . . # . #
    . # # . .
    . . . # #
meta:
  difficulty: easy
  effort: 406
---
format: 1
genre: nurimisaki
id: nurimisaki-easy-1
title: Easy 1
grid: |
  2 . . o . .
  . . . . o .
  o . . . . o
  . . . o . .
  6 . . . . .
  . . . o . 4
solution:
  shading: |
    . . # . # #
    # . . . . #
    . . # # # .
    # . # . # .
    . . . . . .
    # # # . # .
meta:
  difficulty: easy
  effort: 322
---
format: 1
genre: nurimisaki
id: nurimisaki-easy-2
title: Easy 2
grid: |
  . . . o . . 6
  3 . . . 2 . .
  . . . . . . .
  o . . . . . .
  . . . . 3 . .
  . . . . . . 6
  . 6 . . 2 . .
solution:
  shading: |
    # # . . # # .
    . . . # . # .
    # . # . . . .
    . . . . # # .
    # . # # . . .
    # . . . # # .
    # . # . . # #
meta:
  difficulty: easy
  effort: 880
