format: 1
genre: aqre
id: aqre-example
title: Example
grid: |
  2 . 4 2 .
  2 . . . .
  . . . 0 .
  0 . . . .
  . . . . .
regions: |
  a a b c c
  d b b c c
  d b b e e
  f g g e e
  f g e e e
solution:
  shading: |
    # # # . .
    # . # # #
    # # # . .
    . # . . .
    . # . . .
meta:
  difficulty: easy
  effort: 40
---
format: 1
genre: aqre
id: aqre-easy-1
title: Easy 1
grid: |
  . . . . 4 .
  0 . . . . 0
  . . . . . .
  . 2 . 7 . .
  . 0 . . . .
  . . . . . .
regions: |
  a a b b c c
  d d e c c f
  g g e e f f
  g h h i i f
  g j j i i i
  j j j i i i
solution:
  shading: |
    . . . # # #
    . . # # # .
    # # # . . .
    . # # # . .
    . . . # # #
    . . . # # #
meta:
  difficulty: easy
  effort: 108
---
format: 1
genre: aqre
id: aqre-easy-2
title: Easy 2
grid: |
  . 2 . . 0 . .
  . . . . 2 . 5
  . 2 1 . . . .
  . . . . 4 . .
  . 1 . . . . .
  . 5 . . . 0 .
  . . . . . . .
regions: |
  a b b b c c c
  a b d d e e f
  a g h h e f f
  i g g h j f f
  i k k j j l l
  i m k m j n l
  i m m m n n n
solution:
  shading: |
    . . # # . . .
    . . # . # # #
    . # # . . # #
    # # . . # # #
    # . # # # . .
    # # . # # . .
    . # # # . . .
meta:
  difficulty: easy
  effort: 131
---
format: 1
genre: aqre
id: aqre-medium-1
title: Medium 1
grid: |
  3 5 . 1 . . .
  . . . . . . .
  3 . . . . . .
  . . . . . . .
  . . 1 . . . .
  0 . 2 . . . .
  . . . 2 . . .
regions: |
  a b b c c c c
  a a b b b d d
  e e b f f f f
  e e b f g g f
  h h i i j j j
  k k l i i i m
  k l l n n m m
solution:
  shading: |
    # . # # . . .
    # # . # # # .
    . # # # . # #
    # # # . . . #
    # . . . # # #
    . . # . # . .
    . . # # # . .
meta:
  difficulty: medium
  effort: 1835
---
format: 1
genre: aqre
id: aqre-medium-2
title: Medium 2
grid: |
  1 . 3 . . . 2 .
  1 . . . 0 . . .
  . . . . 4 . 3 .
  . . . . . . . .
  . 2 . 1 2 . . .
  . . . . 2 2 . 2
  2 2 . . . . . .
  . . . 2 . . . .
regions: |
  a a b b b b c c
  d a e e f f f c
  d a e e g f h c
  d d g g g g h h
  d i i j k k h h
  i i i j l m m n
  o p j j l l q n
  o p p r r r q n
solution:
  shading: |
    . . . # # # . .
    . . # # . . . #
    # # # . # . . #
    . . # # # . # #
    . # . . # # # .
    . # . . . # # #
    # # # . # # . #
    # . # # # . . .
meta:
  difficulty: medium
  effort: 4537
---
format: 1
genre: aqre
id: aqre-hard-1
title: Hard 1
grid: |
  4 1 . . 1 2 . 2
  . . 2 . . . . .
  0 . . 4 . . . .
  . . . . . 3 . .
  3 . 0 . 1 . . .
  . . . . . . 2 .
  3 . . . . . . .
  . . . . 2 . . .
regions: |
  a b b b c d d e
  a a f c c c d e
  g a f h h h h e
  g g f h h i j j
  k k l m n i j j
  k k l m n i o o
  p p l m n i o o
  p p q q r r r r
solution:
  shading: |
    # # . . . # . .
    # # . . . # # #
    . # # . # # . #
    . . # # # . # #
    # # . . . # # .
    # . . # # # . .
    # # . # . # # #
    . # # # . . # #
meta:
  difficulty: hard
  effort: 7443
---
format: 1
genre: aqre
id: aqre-hard-2
title: Hard 2
grid: |
  0 . . 1 . 1 . 3 .
  . . . . . . . . .
  1 5 . . 3 . . . .
  . . . . 1 . . . 2
  1 . . . 1 2 . . .
  . . . . . . 2 . .
  4 . . 3 . . 2 2 .
  . . . . . . . . .
  . . . . . . 3 . .
regions: |
  a a a b b c c d d
  e e e e b c d d d
  f g h h i i i j j
  f g g g k k k k l
  m m g n o p p l l
  m m n n o q r r l
  s m n t o q u v v
  s s t t o q u u u
  s s s q q q w w w
solution:
  shading: |
    . . . # . . # . .
    . # # # . . # # #
    # # . . # # # . #
    . # # # . # . . #
    . . # . . # # # .
    . . # # . . # # .
    # # . # # # . # #
    . # # # . # # . #
    . # # . . . # # #
meta:
  difficulty: hard
  effort: 4224
---
format: 1
genre: aqre
id: aqre-expert-1
title: Expert 1
grid: |
  1 . 3 . . . 1 2 .
  1 . . . 1 . . 2 2
  . . 3 1 . . . . .
  . . . 1 . . 1 . .
  2 . . . . . 2 3 .
  4 . . . 2 . . . 3
  . . . 3 0 . . . .
  . . . . . . 3 . .
  . . . . . . . . .
regions: |
  a a b b b b c d d
  e e e b f f c g h
  e e i j j f c g h
  i i i k l l m m m
  n n i k l l o p p
  q q k k r r o p s
  t q q u v r o p s
  t t t u v v w s s
  t t t u u v w w w
solution:
  shading: |
    . # # # . . . # #
    . . # # # . . # #
    . . # . # . # # #
    # . . . # # # . .
    # # # . . # # # .
    # # . # # # . # #
    . # # # . . # # #
    . . # . . . # . #
    . . # # # . # # .
meta:
  difficulty: expert
  effort: 13858
---
format: 1
genre: aqre
id: aqre-expert-2
title: Expert 2
grid: |
  1 . 1 . . . . . .
  1 . 3 . . . . 1 .
  . . . 0 2 . . . .
  . . 1 . 1 . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 2 3 . . 0
  . 4 . . . . . . .
  . . . 1 . . 3 . .
regions: |
  a a b b b b c c d
  e a f g g g c h d
  e f f i j j h h h
  k k l i m m h h h
  n n l l l o h o h
  n n p q q o o o o
  n p p p r s o s t
  n u r r r s s s t
  u u u v v v w w w
solution:
  shading: |
    . # # . . . # # #
    . . # # # . # . #
    # # # . # # # . .
    . # . . . # . . .
    # # # . . # . # .
    # . # # . . . # #
    # # . # # . # # .
    . # . . # # # . .
    # # # . # . # # #
meta:
  difficulty: expert
  effort: 24587
