format: 1
genre: limited-alike
id: limited-alike-example
title: Example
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
  difficulty: easy
  effort: 64
---
format: 1
genre: limited-alike
id: limited-alike-easy-1
title: Easy 1
grid: |
  5 . . . 2 .
  3 . . . . .
  . 4 . . . 1
  . . . . . .
  . . . . . .
  . . . 3 . .
regions: |
  a a a a b b
  c a a b b b
  c d b b b e
  c d d b b e
  c f d d e e
  f f f g g g
solution:
  shading: |
    # # # # . .
    . . # . . .
    # . # # . .
    # # # . . .
    # . # # . #
    # # . # # #
meta:
  difficulty: easy
  effort: 134
---
format: 1
genre: limited-alike
id: limited-alike-easy-2
title: Easy 2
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
  difficulty: easy
  effort: 114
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
  effort: 247
---
format: 1
genre: limited-alike
id: limited-alike-medium-2
title: Medium 2
grid: |
  3 . . . . 6 . .
  2 . . . . . . .
  . . 6 . . 5 . .
  . . . . . . . 6
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a a a a b b b
  c c c c b b d b
  c c e c b f d d
  g e e c c f d h
  g g e e f f d h
  i g g e e f d h
  i j g g j d d h
  i j j j j d h h
solution:
  shading: |
    # # # . . # # #
    # . . . # # . #
    # . # . . # . .
    # # # . . # . #
    . . # # # # . #
    # . . # . # . #
    # . . . . # . #
    # # # # # # # #
meta:
  difficulty: medium
  effort: 301
---
format: 1
genre: limited-alike
id: limited-alike-hard-1
title: Hard 1
grid: |
  9 . . . . . 1 .
  . . . . . . . .
  . . . . 4 . . .
  . 2 . . . . . .
  . . . . . . . .
  6 . . . . 5 . .
  . 4 . . . . . .
  . . . . . . . .
regions: |
  a b b b b a c c
  a b b a a a c c
  a a a a d c c e
  a f f a d d e e
  a f f f f d e g
  h h h f f i e g
  h j j j j i i i
  h h h j j j i i
solution:
  shading: |
    # . # # # . . .
    # . . # . . . #
    # # # # # . . #
    # . . . # # # #
    # . # # . # . #
    # # # . . # . #
    # . # # . # # .
    # # . # # . # #
meta:
  difficulty: hard
  effort: 358
---
format: 1
genre: limited-alike
id: limited-alike-hard-2
title: Hard 2
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . 6 . .
  . . . . 9 . . . .
  . . 6 . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
regions: |
  a b c d d d d d e
  a b f d g g g e e
  a f f d d d g e e
  a f f f d d h e h
  i j j j k k h e h
  i j l l k k h h h
  i i l k k h h k k
  i l l k k h h h k
  i l l l k k k k k
solution:
  shading: |
    . # # . . . . . #
    # # . . # # # . #
    # . # . # . # # #
    # # # # # # . # .
    . # . . . . # . #
    # # # # . . # # #
    # . # . # . # . #
    # . # . # . . . #
    # . # # # # # # #
meta:
  difficulty: hard
  effort: 699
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
  effort: 603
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
  effort: 708
