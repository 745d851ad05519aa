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
  effort: 61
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
  effort: 81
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
  effort: 102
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
  a a a b b b b
  a a a a c b b
  a a d d c c c
  e d d f f c g
  e e e f h g g
  e i e f h h h
  i i i f j j j
solution:
  shading: |
    . . # # . . .
    . . . . # # .
    . # . # . . #
    . # . # . . #
    . . # . # # .
    . . # . . . #
    # # . # # . #
meta:
  difficulty: medium
  effort: 242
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
  d d e e b f c c
  e d d e f f g g
  e e e e e f h g
  i j j j e h h g
  i i i j e k k k
  l l j j j j k m
  j j j j k k k m
solution:
  shading: |
    # # . # # . # #
    . . . . . # . .
    . # # . . # . #
    . . . # # . . #
    # # . . . # # .
    . . # # . . . .
    # # . . . . . #
    . . . . # # . #
meta:
  difficulty: medium
  effort: 303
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
  a b b b c c c d
  a a b e e c c d
  f a g e e e e e
  f g g h h i i e
  f g f h j j i e
  f f f f j i i i
  f j j j j k k k
  f j l l j m m m
solution:
  shading: |
    # . # . # # . #
    # . # . . . . #
    . . . . . # # .
    . # . # # . . .
    . # . . . . # .
    . . . # # . # .
    # # . . . # . #
    . . # # . # . #
meta:
  difficulty: hard
  effort: 336
---
format: 1
genre: norinori
id: norinori-hard-2
title: Hard 2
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
  a b b b c c d e e
  a a b b c f d d e
  b b b c c f d d d
  g g b c h i j k k
  g g l c h i j k j
  g l l m h i j j j
  l l m m h i j j n
  l o m h h p n n n
  o o m p p p q q q
solution:
  shading: |
    # . . # # . # # .
    # . . . . # . . #
    . # . . . # . . #
    . # . # # . . # .
    . . . . . # . # .
    # . # # . # . . #
    # . . . . . # . #
    . . # # . . # . .
    # # . . # # . # #
meta:
  difficulty: hard
  effort: 374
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
  effort: 411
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
  effort: 618
