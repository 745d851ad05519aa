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
  a a a a a
  a a a a b
  c c c c b
  c d e c e
  c d e e e
solution:
  shading: |
    . . . . .
    # . # . #
    # . # . #
    . # . . .
    . # . # #
meta:
  difficulty: easy
  effort: 22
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
  a a b b b c
  a b b d e c
  f b b d e e
  f b d d e g
  b b d d g g
  b h h d d g
solution:
  shading: |
    # # . # . #
    . . . # . #
    # . # . # .
    # . # . # .
    . . . . . #
    . # # . . #
meta:
  difficulty: easy
  effort: 42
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
  a b c c c c c
  a b b d d e e
  f f b d d d d
  f d d d d d d
  f d d d g g h
  f d d g g g h
  i i d g j j h
solution:
  shading: |
    # . . # # . .
    # . # . . # #
    . . # . . . .
    # . . . # . .
    # . . . # . #
    . . # # . . #
    # # . . # # .
meta:
  difficulty: easy
  effort: 43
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
  a a a a a b c
  d d a a b b c
  e e e a a b b
  e e f f a f b
  g g g f f f h
  g g i f h h h
  g g i i j j h
solution:
  shading: |
    . . . . # . #
    # # . . # . #
    . . . # . # .
    # # . # . # .
    . . . . . . #
    # . # . . . #
    # . # . # # .
meta:
  difficulty: medium
  effort: 1540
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
  d d a b e b b b
  f a a b e b b b
  f a a g e e h h
  f f i g e h h h
  j f i g e e k k
  j g g g l l m k
  j g g g l m m m
solution:
  shading: |
    . . # # . . # #
    # # . . . . . .
    . . # # . . . .
    # . . . # . # #
    # . # . # . . .
    . . # . . . # #
    # . . . # # . .
    # . # # . . # #
meta:
  difficulty: medium
  effort: 1186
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
  a a b b c c c d
  e e b b c f c d
  e g g b h f f d
  e g i i h d d d
  e i i i h j j d
  i i i j j j j d
  i k i i l j m d
  i k i i l l m m
solution:
  shading: |
    # # . # . # # .
    . . . # . . . .
    . # # . . # # .
    # . . . # . . #
    # . # . # . . #
    . . # . . # # .
    . # . . # . . .
    . # . . # . # #
meta:
  difficulty: hard
  effort: 7204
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
  a b b b c c d d d
  a b b b e e e d f
  a b g g e h h f f
  a i h h e e h j f
  a i i h h h h j j
  i i i k k h l l l
  m m n n k h l l l
  o m m n n p l l l
  o o m p p p q q q
solution:
  shading: |
    . # # . # # . # #
    # . . . . . . . .
    # . # # . . . # #
    . # . . # # . . .
    . # . # . . . # #
    . . . # . # # . .
    . # # . # . . . .
    # . . . # . . . #
    # . # # . # # . #
meta:
  difficulty: hard
  effort: 12828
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
  a a a a a b b b b
  c a d d d b b e b
  c c f f g g f e h
  i c f f f f f e h
  i c c c f f f h h
  j j j c k f k l l
  j j k k k k k l l
  m m m m n n n l o
  p p p q q q q o o
solution:
  shading: |
    # # . . . # # . .
    . . # # . . . # .
    . . . . # # . # .
    # . # . . . . . #
    # . # . . . . . #
    . # . # . # . # .
    . # . # . # . # .
    # . # . # . # . #
    # . # . # . # . #
meta:
  difficulty: expert
  effort: 14952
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
  a b b b b b b b b c
  a d d b e f f f b c
  a d d d e g f f c c
  h h d e e g f i i i
  h h e e e j j j k k
  l l e e m j n n k o
  l p p p m j n n o o
  l l q m m r r n o o
  s s q q t r r n o u
  s s q q t t r o o u
solution:
  shading: |
    # . . . . . # . # #
    # . . . . . # . . .
    . # . # . # . # . #
    . # . # . # . # . #
    # . . . # . # . # .
    # . . . # . # . # .
    . # . # . # . . . .
    . # . # . # . # # .
    # . # . # . . . . #
    # . # . # . # # . #
meta:
  difficulty: expert
  effort: 36901
