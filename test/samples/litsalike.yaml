format: 1
genre: litsalike
id: litsalike-example
title: Example
grid: |
  4 . . 8 .
  . . . . .
  . . . . .
  3 . . . .
  . . . . .
regions: |
  a a a b b
  a b b b c
  a b b c c
  d d b b e
  d b b e e
solution:
  shading: |
    # # . # #
    # . # # .
    # . # . #
    # # # # #
    # . # . #
meta:
  difficulty: easy
  effort: 334
---
format: 1
genre: litsalike
id: litsalike-easy-1
title: Easy 1
grid: |
  5 . . . . 5
  . . . . . .
  . 4 . 3 2 .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b b a a c
  a a a a c c
  a d d e f c
  g d e e f c
  g d d f f c
  g g d d c c
solution:
  shading: |
    # . # . . #
    # # # . # #
    # . . # . #
    # . # # # #
    # # # . # .
    # . # # . .
meta:
  difficulty: easy
  effort: 890
---
format: 1
genre: litsalike
id: litsalike-easy-2
title: Easy 2
grid: |
  7 . 4 . . .
  . . . 3 . .
  . 3 . . . 2
  . . 5 . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  a a a c c c
  a d d c c e
  a d f f f e
  a d d f f g
  d d d d f g
solution:
  shading: |
    # . # # # #
    # # # . # .
    # . . # # #
    # . # # . #
    # . . # # .
    # # # . # #
meta:
  difficulty: easy
  effort: 484
