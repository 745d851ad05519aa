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
  effort: 107
---
format: 1
genre: limited-alike
id: limited-alike-easy-1
title: Easy 1
grid: |
  6 . 3 . . .
  3 . . . . .
  . . . . . .
  . 5 . . . .
  . . . . 4 .
  . . . . . .
regions: |
  a a b b b b
  c a a d d d
  c a a a a d
  c e f f f d
  c e e e g g
  c e g g g g
solution:
  shading: |
    . # . # # #
    # # # . . #
    # . # # # #
    # # . . # .
    . # # # . #
    . # . # # #
meta:
  difficulty: easy
  effort: 209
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
  effort: 187
---
format: 1
genre: limited-alike
id: limited-alike-medium-1
title: Medium 1
grid: |
  6 . . . 6 .
  . 3 . . . .
  . . . . . .
  . . 4 . . .
  . . . 2 . .
  . . . . . .
regions: |
  a b b c d d
  a e c c c d
  a e e e c d
  a a f e c d
  f a f g g d
  f f f f f f
solution:
  shading: |
    # # # . # #
    # . . # . #
    # . # # . #
    # # . # . #
    . # . # # #
    # # # # . .
meta:
  difficulty: medium
  effort: 724
---
format: 1
genre: limited-alike
id: limited-alike-medium-2
title: Medium 2
grid: |
  6 . 3 . 5 .
  . . . . . .
  . 4 . . . .
  . . . . . .
  . . . . 1 .
  . 2 . . . .
regions: |
  a a b b c c
  a a a b b c
  a d a d c c
  a d d d d d
  a e e e f f
  a g g e e f
solution:
  shading: |
    # . # # # #
    # # . # . #
    # . . . # #
    # # # # # .
    # . . # . .
    . # # # # #
meta:
  difficulty: medium
  effort: 1134
---
format: 1
genre: limited-alike
id: limited-alike-hard-1
title: Hard 1
grid: |
  4 . . 4 . .
  . . . . 5 .
  . 5 1 . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b c c c
  a a b c d c
  a e f c d d
  e e f c d d
  e e f g g d
  e f f d d d
solution:
  shading: |
    # # # # # #
    # . # . . #
    # # . . # #
    . # # . . #
    # # . # # #
    # . . . . #
meta:
  difficulty: hard
  effort: 2054
---
format: 1
genre: limited-alike
id: limited-alike-hard-2
title: Hard 2
grid: |
  1 . . . . . 2
  . . 4 . . . .
  . . . . . 5 .
  . . 4 3 . . .
  . . . . . . .
  . . . . . . 4
  . . . . . . .
regions: |
  a a a a a a b
  c a d d d b b
  c a a d d e b
  c a f g e e b
  g f f g g e e
  g g f g e e h
  g g g g h h h
solution:
  shading: |
    . . . . . . .
    # # # # # # #
    # . . # . # .
    . . # . # # .
    . # # . . # #
    . . # . . . #
    . # # # # # #
meta:
  difficulty: hard
  effort: 2471
---
format: 1
genre: limited-alike
id: limited-alike-expert-1
title: Expert 1
grid: |
  3 . . . . . 4
  . . . . . . .
  . . . 3 . . .
  6 2 . . 2 . .
  . . . . . 4 .
  . . . . . . .
  . . . . . . .
regions: |
  a b b b b b c
  a a b b c c c
  b b b d d d d
  e f f d g g g
  e f d d g h e
  e f f h h h e
  e e e e e e e
solution:
  shading: |
    # . # # # . #
    # # # . # # #
    . . # # . . .
    . # . # . # #
    # # . # . # .
    # . . # # # .
    # # # # . . .
meta:
  difficulty: expert
  effort: 5816
---
format: 1
genre: limited-alike
id: limited-alike-expert-2
title: Expert 2
grid: |
  3 . 7 . . 4 . .
  . . . . . . 3 5
  . . . . . . . .
  4 . . 4 . . . .
  . . . . . . . .
  . . . . . . . 6
  . 5 . . . . . .
  . . . . . . . .
regions: |
  a a b b c d d d
  a a b b d d e f
  b b b b d e e f
  g g b h e e e f
  g g i h h e f f
  g i i i h f f j
  g k k k h j j j
  k k k k j j j j
solution:
  shading: |
    # # . # # # # #
    # . # # . # . .
    # # # . . # # #
    # . # # . # . #
    # . . # # . # #
    # # # . # . # .
    # . . # . # . #
    # # # # # # # #
meta:
  difficulty: expert
  effort: 9250
