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
---
format: 1
genre: limited-alike
id: limited-alike-medium-1
title: Medium 1
grid: |
  3 . . 5 . . .
  . . . . . 3 .
  6 . . . . . .
  . . . . . . .
  . . 8 . . . 4
  . . . . . . .
  . . . . . . .
regions: |
  a a a b b b b
  b b b b b c b
  d b d c c c c
  d d d d c e e
  d d f f e e g
  d f f g g g g
  f f f f f h h
solution:
  shading: |
    # # # # # # #
    . . . # . # .
    # . # . # # .
    # # # . . # #
    # . # # . . #
    . . # . # # #
    # # # # # . #
meta:
  difficulty: medium
  effort: 2281
---
format: 1
genre: limited-alike
id: limited-alike-medium-2
title: Medium 2
grid: |
  1 . . . 3
  . . . . .
  . 5 . . .
  . . 4 . .
  . . . . .
regions: |
  a a b b c
  a a a c c
  a d d c c
  a d e e c
  d d e e e
solution:
  shading: |
    . . # # #
    . . # . #
    . # # . #
    . # . # .
    # # # # #
meta:
  difficulty: medium
  effort: 590
---
format: 1
genre: limited-alike
id: limited-alike-hard-1
title: Hard 1
grid: |
  5 . . . 1 .
  . 3 . . . .
  2 . . . . .
  . . 4 . . .
  . . . . . .
  . . . 3 . .
regions: |
  a a a a b b
  a c b b b d
  e c c c b d
  e c f b b b
  e e f f b b
  e f f g g g
solution:
  shading: |
    # # # # . .
    # . . . . #
    # # # # # #
    # . # . . .
    . . # . . .
    . # # # # #
meta:
  difficulty: hard
  effort: 1477
---
format: 1
genre: limited-alike
id: limited-alike-hard-2
title: Hard 2
grid: |
  5 . 6 . . . . . .
  . . . . . . . 3 .
  . . . . . . . . 5
  . . . 6 . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . 5 . . 2 . . . .
  . . . . . . 4 . .
  . . . . . . . . .
regions: |
  a a b b b b b b b
  c a a a a a b d d
  c c e e e d d d f
  c c c g e g d f f
  c g g g g g f f h
  c c c c c c f h h
  c i i c j j h h h
  i i c c j j k h h
  i l l j j j k k k
solution:
  shading: |
    # # . # # # # # #
    . # # # . . . # .
    . . . # # . # # .
    . . . . . # . # #
    . # # # # # # # .
    . . . # . . # . .
    . # # # . . # # #
    # # . # . . # . .
    # . # # # . # # #
meta:
  difficulty: hard
  effort: 5353
---
format: 1
genre: limited-alike
id: limited-alike-expert-1
title: Expert 1
grid: |
  4 . 8 4 . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . 5
  . . . . . . . . .
  5 . . . . . . . .
  . . . . . . 6 . .
  4 . . . . . . . .
  . . . . . . . . .
regions: |
  a a b c d d e f f
  a a b c d d e g g
  a b b c d d e h h
  a a b c c d h h i
  a a b b c c h i i
  j j b j c h h h i
  j j j j c h k h i
  l j l j k k k k i
  l l l l l l k i i
solution:
  shading: |
    # . # . # . # # #
    # . # . # . # . #
    # # # . # # # # .
    # . # . . # . # .
    . . # # # # . . #
    # . # . # . . . #
    # # # . # . # . #
    . # . . # # # # #
    # # # # . . # . #
meta:
  difficulty: expert
  effort: 27762
---
format: 1
genre: limited-alike
id: limited-alike-expert-2
title: Expert 2
grid: |
  9 . . . 4 6 . . . .
  . 6 . . . . . . . 4
  . . . . . 8 . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . 2 .
  . . 2 . . . 4 . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
regions: |
  a a a a b c c c c c
  a d a b b c e e c f
  d d a a b g g f f f
  d a a a g g g g g f
  d a g g g h h g g f
  d g g g g i h h j j
  d g k k i i l h h j
  d g g k m l l l l j
  d k k k m l l m m j
  d d d m m m m m m m
solution:
  shading: |
    # # # . # # # # # #
    # . # # # . # . # .
    . . # . # . . . # #
    . # # . # # # # . #
    # # . # # . # . . #
    # . # # . # # # . .
    # . . . # # . # # #
    # . . . . . # # . #
    # # # . . # # . # .
    # . . . . . # # # #
meta:
  difficulty: expert
  effort: 24412
