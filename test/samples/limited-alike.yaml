format: 1
genre: limited-alike
id: limited-alike-example
title: Example
grid: |
  4 3 . . .
  . . 2 5 .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a b b b b
  a a c d b
  a c c d b
  c c e d d
  c c e e d
solution:
  shading: |
    # . # # #
    # # . # .
    # . . # .
    # # # # #
    . . . . #
meta:
  difficulty: easy
  effort: 191
---
format: 1
genre: limited-alike
id: limited-alike-easy-1
title: Easy 1
grid: |
  . . . . 5
  . . . . .
  4 . . . 3
  . . . . .
  . . . . .
regions: |
  a a a a b
  c c a b b
  d a a b e
  d d e b e
  d e e e e
solution:
  shading: |
    . . . . #
    # # # # #
    # . . # .
    # # . # .
    # . # # #
meta:
  difficulty: easy
  effort: 421
---
format: 1
genre: limited-alike
id: limited-alike-easy-2
title: Easy 2
grid: |
  4 . 3 . 7 .
  . . . . . .
  . . 1 . . .
  . . . 3 . .
  . 3 . . . .
  . . . . . .
regions: |
  a a b b c c
  d a a b b c
  d d e e e c
  d e e f f c
  d g c f c c
  g g c c c c
solution:
  shading: |
    # # . # . #
    . # # # # #
    # # . . . #
    . # . # # #
    . # . # . #
    # # . . # #
meta:
  difficulty: easy
  effort: 343
