format: 1
genre: litsalike
id: litsalike-example
title: Example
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
  difficulty: easy
  effort: 66
---
format: 1
genre: litsalike
id: litsalike-easy-1
title: Easy 1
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
  difficulty: easy
  effort: 149
---
format: 1
genre: litsalike
id: litsalike-easy-2
title: Easy 2
grid: |
  2 . . 4 3 .
  . . . . . 5
  . . . . . .
  . 4 . . . 5
  . . . . . .
  . . . . . .
regions: |
  a a a b c c
  d b b b c e
  d d b b e e
  d f e e e g
  f f f e g g
  f f g g g g
solution:
  shading: |
    # # . . # #
    . # # # # .
    . . # . # #
    # # . # # .
    . # . # . #
    # # # # # #
meta:
  difficulty: easy
  effort: 147
---
format: 1
genre: litsalike
id: litsalike-medium-1
title: Medium 1
grid: |
  1 3 . . 4 5 .
  . . . . . . .
  3 . . . . . .
  6 . . . . . .
  . . . . . . .
  . . . . 6 . .
  . . . . . . .
regions: |
  a b b b c d e
  a a b b c d e
  f f c c c d e
  g f f c d d e
  g f f c c c e
  g f g g h c h
  g g g h h h h
solution:
  shading: |
    . # # # . # .
    . # . . . # .
    # # # # . # .
    . # . # # # #
    # . . # . . #
    # . # . # . #
    # # # # # # #
meta:
  difficulty: medium
  effort: 237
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
  effort: 322
---
format: 1
genre: litsalike
id: litsalike-hard-1
title: Hard 1
grid: |
  6 . . 4 6 . . .
  . . . . . . . .
  . . . . . . . .
  2 . . . . . . 5
  3 . . . . . . .
  . . . . 5 . . .
  . . . . . 4 . .
  . . . . . . . .
regions: |
  a a a b c c c c
  a b a b c d d c
  a b b b c d c c
  e e b b c d d f
  g e e h d d f f
  g h h h i i i f
  g g i i i j f f
  j j j j j j j j
solution:
  shading: |
    # # # . # # # #
    # . # # . # . #
    # . . # . # . #
    . . # # . # . #
    . # # . . . # #
    # . # . # # . #
    # # # # # . . #
    . . . . # # # #
meta:
  difficulty: hard
  effort: 346
---
format: 1
genre: litsalike
id: litsalike-hard-2
title: Hard 2
grid: |
  4 . . 6 . . . . .
  4 . . 5 . . . 7 .
  . . . . . . . . .
  . . . . 2 . . . .
  5 . 1 . . . . 6 .
  . . . 3 . 5 . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
regions: |
  a a a b b b b b b
  c a a d b b d e b
  c c d d d d d e b
  c d d d f e e e e
  g d h h f e e i e
  g h h j f k e i e
  g g h j j k k i i
  g l l l j k i i i
  l l l k k k k i i
solution:
  shading: |
    # # # . # # # # #
    # . # . . . # . #
    # # . # # # # . .
    # . . . # . # # #
    # . . . # . # . #
    # . # # . . # . #
    # # . # # # . # #
    # . . . . # # # .
    # # # # # # . # #
meta:
  difficulty: hard
  effort: 467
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
  effort: 763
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
  effort: 1221
