format: 1
genre: aqre
id: aqre-example
title: Example
grid: |
  1 . 0 . .
  1 . . . .
  . . . . 3
  . . . . .
  4 . . . .
regions: |
  a a b b b
  c c c b b
  d d c b e
  d f f e e
  g g g g g
solution:
  shading: |
    . # . . .
    . # . . .
    # # . . #
    # . # # #
    # # # . #
meta:
  difficulty: easy
  effort: 84
---
format: 1
genre: aqre
id: aqre-easy-1
title: Easy 1
grid: |
  . . 4 . . 0
  . 0 . 2 . .
  . . . . . .
  . . . 5 . 1
  . . . . . .
  . . . . . .
regions: |
  a a b b b c
  a d b e e c
  a d e e c c
  f f f g g h
  i j j g g h
  i i i i g h
solution:
  shading: |
    . . # # # .
    . . # . . .
    . . # # . .
    # # . # # #
    # . # # # .
    # # # . # .
meta:
  difficulty: easy
  effort: 113
---
format: 1
genre: aqre
id: aqre-easy-2
title: Easy 2
grid: |
  1 . 4 . . . 3
  . . . 3 2 . .
  2 . . . . . .
  . . . 4 . 0 .
  . . . . . . .
  . . 3 . . . .
  . 0 . . . . .
regions: |
  a a b b b b c
  a a b d e e c
  f a d d d d c
  f f d g g h h
  i j g g h h h
  i j k k l h h
  i m k k l n n
solution:
  shading: |
    . . # # . # #
    . . # . # # #
    . # # . # # #
    # # . # # . .
    . # # # . . .
    . . # # # . .
    . . # . # # #
meta:
  difficulty: easy
  effort: 214
