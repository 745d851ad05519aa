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
---
format: 1
genre: litsalike
id: litsalike-medium-1
title: Medium 1
grid: |
  5 . . . 5 . .
  . . . . . 3 .
  . . . . . . .
  . . . . 5 . .
  2 . . 6 . . .
  . . . . . . 4
  . . . . . . .
regions: |
  a a a a b b b
  a c a b b d b
  a c d d d d d
  a c c d e d e
  f f c g e e e
  g f g g e e h
  g g g h h h h
solution:
  shading: |
    # # . . # # #
    # . . # # . .
    # # # # . . .
    # . . # # . #
    # # . . # # #
    # . # # . . #
    # # # . # # #
meta:
  difficulty: medium
  effort: 1487
---
format: 1
genre: litsalike
id: litsalike-medium-2
title: Medium 2
grid: |
  4 . . 6 . . . .
  . . 3 . . . . .
  4 3 . . . . 6 .
  . . . . . . . .
  . 2 6 . . . . .
  4 . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a a b b b b b
  a a c c c c c b
  d e e e e e f b
  d d e g e g f f
  d h i g g g g f
  j h i i i g g f
  j h i i i i j f
  j j j j j j j f
solution:
  shading: |
    # # # . # # # #
    # . # # # . . #
    # . . . # # . #
    # # . . # . # #
    # . # . # . . #
    . # # # # . . #
    . # . . # # . #
    # # # # . . . #
meta:
  difficulty: medium
  effort: 2274
---
format: 1
genre: litsalike
id: litsalike-hard-1
title: Hard 1
grid: |
  5 . . . .
  . . . . .
  . . . 6 .
  . . . . .
  2 . . . .
regions: |
  a a a a b
  c c a b b
  c c c d b
  c d d d d
  e e e e d
solution:
  shading: |
    # # # # #
    # . # . .
    # # . # .
    . # # # #
    # # . . #
meta:
  difficulty: hard
  effort: 249
---
format: 1
genre: litsalike
id: litsalike-hard-2
title: Hard 2
grid: |
  3 . . 4 3 .
  . . . . . 5
  . 2 . . . .
  . . . . . .
  4 . . . . .
  . . . . . .
regions: |
  a b b c d d
  a a a c d e
  a f c c f e
  a f f c f e
  g g f f f e
  g g g g e e
solution:
  shading: |
    # # . . # #
    # . . # # .
    # # # # . #
    . # . # . #
    . # . . . #
    . # # # # #
meta:
  difficulty: hard
  effort: 1475
---
format: 1
genre: litsalike
id: litsalike-expert-1
title: Expert 1
grid: |
  7 5 . . . . 6 . .
  . . . . . . . . 4
  . . 5 . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  6 . . 4 . . . . .
  . . . . . . . 2 .
  . . . . . . . . .
  . . . . . . . . .
regions: |
  a b b b b b c c c
  a a a b b b b c d
  a a e e b f c c d
  a e e e e f f f d
  a a g g g f f d d
  h g g i i f j d k
  h h g g i j j l k
  h g g g i j l l k
  h h h g j j l k k
solution:
  shading: |
    # . # # # # # # #
    # # # . . # . # .
    # . . # . . # # .
    # # # # # # . . #
    # . . . . # # # #
    # . . # # # . # .
    # # . . # . . . #
    # . # # # # # # #
    # # . # . . . . #
meta:
  difficulty: expert
  effort: 22546
---
format: 1
genre: litsalike
id: litsalike-expert-2
title: Expert 2
grid: |
  8 . 7 . . . . . . .
  . . . 6 . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . 1 . . . . 3 .
  6 . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
regions: |
  a a b b b b b b b b
  a b b c c c c d b b
  a a a a c c c d d d
  a e a a a f c d d d
  e e e g f f d d h h
  i e g g g f d h h j
  i e g g g j j j h j
  i i i i g k k j j j
  i l l l g m k k j m
  i i i l l m m m m m
solution:
  shading: |
    # . . . # # # # # #
    # . . # # . . . # .
    # # # . # # # . . #
    . . # # # . # # # #
    # # # . # # . . # .
    . # . . . # . . # .
    . # . . . . . . # .
    # # # . # # # # # #
    # . # # . . . . # .
    # # . # # . # # # #
meta:
  difficulty: expert
  effort: 94547
