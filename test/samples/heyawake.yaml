format: 1
genre: heyawake
id: heyawake-example
title: Example
grid: |
  . . . . .
  . . . . .
  . . 0 . .
  1 . . . .
  . . . . .
regions: |
  a b b c c
  a b b c c
  d d e f f
  g h e f f
  i h j j j
solution:
  shading: |
    # . . . .
    . . # . #
    . # . . .
    # . . # .
    . . # . .
meta:
  difficulty: easy
  effort: 99
---
format: 1
genre: heyawake
id: heyawake-easy-1
title: Easy 1
grid: |
  . 0 . . 1 .
  . . . . . .
  . . . . . .
  . . . . . .
  0 . . . . .
  . . . . . .
regions: |
  a b c c d d
  a b c c d d
  a b c c d d
  a b e e e f
  g g h h h f
  i i j j j f
solution:
  shading: |
    . . # . . .
    # . . . # .
    . . # . . .
    # . . # . .
    . . # . # .
    . # . . . .
meta:
  difficulty: easy
  effort: 69
---
format: 1
genre: heyawake
id: heyawake-easy-2
title: Easy 2
grid: |
  0 . . . . .
  . . . . . .
  . 2 . . . .
  . . . . . .
  . . . . 1 .
  . . . . . 1
regions: |
  a a a a b c
  d e e e b f
  d g g h b f
  d g g h b f
  d g g h i f
  j g g h i k
solution:
  shading: |
    . . . . . #
    . # . # . .
    . . # . . #
    . . . # . .
    # . . . # .
    . . # . . #
meta:
  difficulty: easy
  effort: 101
