format: 1
genre: norinori
id: norinori-example
title: Example
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a a d d
  c a a a a
  e e a a a
solution:
  shading: |
    . . . # #
    # . . . .
    # . . # #
    . . . . .
    # # . # #
meta:
  difficulty: easy
  effort: 27
---
format: 1
genre: norinori
id: norinori-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  b b b b c c
  b d e b e e
  b d e e e e
  b e e e f g
  b b f f f g
solution:
  shading: |
    # # . . . .
    . . . . # #
    . # . . . .
    . # . # # .
    # . . . . #
    # . # # . #
meta:
  difficulty: easy
  effort: 32
---
format: 1
genre: norinori
id: norinori-easy-2
title: Easy 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a b b b c c c
  a b b b b b d
  a e e b b b d
  a f f g b g g
  f f g g g g g
  h h h h h g g
  h i i h j j j
solution:
  shading: |
    # . . . # # .
    # . . . . . #
    . # # . # . #
    . . . . # . .
    # # . . . # #
    . . . # # . .
    . # # . . # #
meta:
  difficulty: easy
  effort: 56
