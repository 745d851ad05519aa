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
  effort: 74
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
  effort: 221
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
  effort: 170
---
format: 1
genre: litsalike
id: litsalike-medium-1
title: Medium 1
grid: |
  6 . . . 4 .
  . . . . . 4
  2 . 3 . . .
  . . . . . .
  . 3 . . . .
  . . . 1 . .
regions: |
  a a a a b b
  a a b b b c
  d a e e b c
  d d e c c c
  d f e e c c
  f f e g g c
solution:
  shading: |
    # # # # # #
    . # . . # .
    # # # . # #
    # . # . . #
    . # # . . #
    # # . . # #
meta:
  difficulty: medium
  effort: 1317
---
format: 1
genre: litsalike
id: litsalike-medium-2
title: Medium 2
grid: |
  7 . . 4 . .
  . 4 . . . 4
  . . . 2 . .
  . . . . . .
  . . 3 . . .
  . . . . . .
regions: |
  a a a b b b
  a c a a b d
  a c c e e d
  a c c e d d
  a c f d d d
  c c f f f g
solution:
  shading: |
    # # # # # #
    # . # . # .
    # . . # . #
    # # . # # #
    . # . . # .
    # # # # # #
meta:
  difficulty: medium
  effort: 764
---
format: 1
genre: litsalike
id: litsalike-hard-1
title: Hard 1
grid: |
  5 . . . . .
  . . . . 7 .
  . . . . . .
  . . . . 3 .
  2 . . . . .
  . . . . . .
regions: |
  a a b b b b
  a a a a c b
  d a c c c e
  d d c c f e
  g c c f f e
  g c f f f f
solution:
  shading: |
    # . # # # #
    # # # . # .
    . # . # # #
    # . # # . #
    # # # . # #
    # . . # # .
meta:
  difficulty: hard
  effort: 1198
---
format: 1
genre: litsalike
id: litsalike-hard-2
title: Hard 2
grid: |
  6 . 4 . . . 6
  4 . . . . . .
  . . . . . . .
  . . . . 2 . .
  . . 3 . . . .
  4 . . . . . 3
  . . . . . . .
regions: |
  a a b b b b c
  d a a a b c c
  d a a b b b c
  d d a a e c c
  d d f f e e e
  g d d f f f h
  g g g g h h h
solution:
  shading: |
    # # . # # . #
    . # # . # # #
    # . # . # . #
    # # # . . # #
    # . # # # # .
    . . . # . . .
    # # # # # # #
meta:
  difficulty: hard
  effort: 4507
---
format: 1
genre: litsalike
id: litsalike-expert-1
title: Expert 1
grid: |
  5 . . . 4 . .
  . . 2 . . . .
  4 . . . . . .
  . 5 . . . . .
  . . . . . . .
  . . 5 . . . .
  . . . . . . .
regions: |
  a a a a b b b
  a a c a a a b
  d d c e e a b
  d f f e b b b
  d f f f f b b
  d d g f h h g
  d d g g g g g
solution:
  shading: |
    # # # # # # #
    # . # . . . #
    . . # # # . .
    # . . # . . .
    # # # # # . .
    # . . # . # .
    # . # # # # #
meta:
  difficulty: expert
  effort: 5812
---
format: 1
genre: litsalike
id: litsalike-expert-2
title: Expert 2
grid: |
  . . 7 . . 2 . .
  . . . 4 . . 7 .
  . . . . . . . .
  4 . . . . . . .
  . . . . . 5 . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a b b b c c c
  a b b d b c e c
  a d d d b c e e
  f f d d b e e e
  f f g g b h h e
  f i i g b h j e
  f i g g h h j e
  i i g g g g j j
solution:
  shading: |
    # . # # # . # #
    # . . . # . # .
    # # # . # . # #
    # . # # # . . #
    # # . . # # # #
    # . . # . # . #
    . # . # # # . #
    # # # # . . . #
meta:
  difficulty: expert
  effort: 8464
