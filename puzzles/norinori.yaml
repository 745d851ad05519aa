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
---
format: 1
genre: norinori
id: norinori-medium-1
title: Medium 1
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a a a a a a
  b c a d d a d
  b c c c d d d
  b e c f g h h
  b e e f g g g
  b e e f f f g
  i i f f j j j
solution:
  shading: |
    . . . . # . #
    # . . . # . #
    # . # # . . .
    . # . . . # #
    . # . # # . .
    . . . . . . #
    # # . # # . #
meta:
  difficulty: medium
  effort: 750
---
format: 1
genre: norinori
id: norinori-medium-2
title: Medium 2
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a a b b b c c
  d d d d e f f f
  d d e e e e f f
  d g g g e e e f
  h i i i e j j f
  h h h i e k k k
  l l i i i i k m
  i i i i k k k m
solution:
  shading: |
    # # . # # . # #
    . . . . . . . .
    # # . . # # . #
    . . # # . . . #
    # # . . . # # .
    . . # # . . . .
    # # . . . . . #
    . . . . # # . #
meta:
  difficulty: medium
  effort: 886
---
format: 1
genre: norinori
id: norinori-hard-1
title: Hard 1
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a b b c d d e
  a a b d c c d e
  f f g d d d d d
  f g g h h i i d
  f g f h j j i d
  f f f f j i i i
  f j j j j k k k
  f j l l j m m m
solution:
  shading: |
    # . # . # . . #
    # . # . # . . #
    . . . . . # # .
    . # . # # . . .
    . # . . . . # .
    . . . # # . # .
    # # . . . # . #
    . . # # . # . #
meta:
  difficulty: hard
  effort: 12699
---
format: 1
genre: norinori
id: norinori-hard-2
title: Hard 2
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a b b c c d d e
  a b b b d d f e
  g b b b b d f e
  g g g g h h f e
  i i g g h h h e
  i i i i h h j e
  i k l l l j j m
  k k l m m m m m
solution:
  shading: |
    # . . # # . # .
    # . . . . . # .
    . . # . # # . .
    # . # . . . # #
    # . . . # # . .
    . . # . . . # #
    . . # . # # . .
    # # . . . . # #
meta:
  difficulty: hard
  effort: 8504
---
format: 1
genre: norinori
id: norinori-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
regions: |
  a a b b c c c d e
  a a b b b c d d e
  f f g g c c h h e
  i f g g j k k h e
  i i j j j j k h l
  i m m m m j l l l
  n m m m m j l o o
  n m m p q q l q q
  n m p p q q q q q
solution:
  shading: |
    . # # . # # . # #
    # . . # . . # . .
    # . . # . . # . .
    . # # . # # . # #
    # . . # . . # . .
    # . . # . . # . .
    . . . . # . . # #
    # . . . # . # . .
    # . # # . . # . .
meta:
  difficulty: expert
  effort: 28425
---
format: 1
genre: norinori
id: norinori-expert-2
title: Expert 2
grid: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
regions: |
  a b b b c c c d d d
  a b e e e f c d d d
  a b b e f f f f g d
  h h i e j j j j g g
  h h i i k l l m n n
  h o i k k l l m n p
  o o i i q q l m m p
  i i i q q m m m m p
  r i i i q q q m m s
  r t t t u u u u s s
solution:
  shading: |
    # # . # # . # # . .
    . . . . . # . . # .
    # . . # . # . . # .
    # . . # . . # # . #
    . # # . # # . . . #
    . . . # . . . # # .
    # # . # . . # . . #
    . . . . # . # . . #
    # . . . # . . . . .
    # . # # . # # . # #
meta:
  difficulty: expert
  effort: 37548
