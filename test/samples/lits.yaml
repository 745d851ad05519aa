format: 1
genre: lits
id: lits-example
title: Example
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a b b b
  a b b b c
  a b b c c
  b b d d c
  b d d d d
solution:
  shading: |
    # # . . .
    # . # . #
    # # # # #
    . # . . #
    . # # # #
meta:
  difficulty: easy
  effort: 238
---
format: 1
genre: lits
id: lits-easy-1
title: Easy 1
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  a b b b c
  b b b c c
  b b d d c
  d d d c c
solution:
  shading: |
    # # # . .
    # . # # #
    . # # . #
    . . # . #
    # # # . #
meta:
  difficulty: easy
  effort: 291
---
format: 1
genre: lits
id: lits-easy-2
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
  a a a a b b b
  a c c a a d b
  e c c c d d b
  e e f c d g g
  e e f f d h g
  h e e f h h g
  h h h h h g g
solution:
  shading: |
    # # # # # # #
    . . # . . . #
    # # # # # # .
    # . # . # . .
    # # # # # . #
    . . . # . . #
    . # # # # # #
meta:
  difficulty: easy
  effort: 563
