format: 1
genre: heyawake
id: heyawake-example
title: Example
grid: |
  1 . 1 . .
  . . . . .
  1 . . . .
  1 . . . .
  . . . . .
regions: |
  a a b c c
  a a b c c
  d d b c c
  e f b c c
  g f h h h
solution:
  shading: |
    # . # . .
    . . . # .
    . # . . .
    # . . # .
    . . # . .
meta:
  difficulty: easy
  effort: 87
---
format: 1
genre: heyawake
id: heyawake-easy-1
title: Easy 1
grid: |
  . 0 . . 1 .
  . . . . . .
  . . . . . .
  . . . . . .
  0 . . . . .
  . . . . . .
regions: |
  a b c c d d
  a b c c d d
  a b c c d d
  a b e e e f
  g g h h h f
  i i j j j f
solution:
  shading: |
    . . # . . .
    # . . . # .
    . . # . . .
    # . . # . .
    . . # . # .
    . # . . . .
meta:
  difficulty: easy
  effort: 97
---
format: 1
genre: heyawake
id: heyawake-easy-2
title: Easy 2
grid: |
  1 . . . . . .
  . . . 0 . . .
  . . . 3 . . .
  . . . . . . .
  . . 0 . . . .
  . . . 1 . . .
  1 . . . . . .
regions: |
  a a b c c c c
  a a b d d e e
  a a b f f g h
  i i b f f g h
  i i j f f g h
  i i j k k g l
  m m j k k n n
solution:
  shading: |
    . # . . # . #
    . . # . . . .
    . . . # . # .
    . # . . # . .
    . . . # . . #
    . # . . . # .
    # . . # . . .
meta:
  difficulty: easy
  effort: 153
---
format: 1
genre: heyawake
id: heyawake-medium-1
title: Medium 1
grid: |
  . . . . . . 1
  . . . . . . .
  2 . . . . . .
  . . . . . . .
  1 . . . . . .
  1 . . . . . .
  1 . . . . . .
regions: |
  a a a b b b c
  a a a b b b c
  d d d d e f c
  g g h h i j c
  k k h h i j l
  m m h h i j l
  n n n o i p q
solution:
  shading: |
    . . . . . . #
    . # . # . . .
    # . # . . # .
    . . . . # . .
    . # . # . . #
    # . . . # . .
    . . # . . # .
meta:
  difficulty: medium
  effort: 186
---
format: 1
genre: heyawake
id: heyawake-medium-2
title: Medium 2
grid: |
  . 0 . . . 1 . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  1 . . . . . . .
  . . 1 . . . . .
  . . . . 0 . . .
regions: |
  a b b b b c d e
  a f f f f c d e
  a f f f f c d e
  a g g g g c d e
  h h h h i i j j
  k k k l i i j j
  m m n l o p q q
  r r r r s s q q
solution:
  shading: |
    # . . . . . # .
    . . . # . # . .
    . # . . # . . #
    . . # . . . # .
    # . . # . . . .
    . # . . # . . #
    . . # . . # . .
    # . . . . . # .
meta:
  difficulty: medium
  effort: 247
---
format: 1
genre: heyawake
id: heyawake-hard-1
title: Hard 1
grid: |
  . . . . . . 1 .
  . . . . . . . .
  . . . . . . . .
  0 . . . . . . .
  1 . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a b b c c d e
  f f g h c c i e
  f f g h j j k e
  l l l h j j k m
  n n o h j j k m
  n n p p p p k m
  n n q q r r r s
  t t t t u u v s
solution:
  shading: |
    . # . . . . # .
    . . . # . # . .
    # . # . . . # .
    . . . # . # . .
    . # . . # . . #
    . . # . . # . .
    . . . # . . . .
    # . . . # . # .
meta:
  difficulty: hard
  effort: 383
---
format: 1
genre: heyawake
id: heyawake-hard-2
title: Hard 2
grid: |
  . . 1 1 . . 1 . 2
  . . . . . . . . .
  0 1 . . 1 . . . .
  . . . . . . . . .
  . . . 1 . . . . .
  . . . . 1 . . . .
  . . . . . 1 . . .
  . . . . . . . . 1
  0 0 . . . . . . .
regions: |
  a a b c c d e e f
  a a b c c d e e f
  g h h h i j e e f
  g h h h i j k k l
  g m m n i j k k l
  o m m n p p q q l
  o r r n s t q q l
  o r r n s t u u v
  w x x x s y u u v
solution:
  shading: |
    . . # . . # . . #
    . # . # . . # . .
    . . . . # . . . #
    . . . # . . # . .
    . . # . . # . . .
    # . . . # . . # .
    . # . # . . # . .
    . . # . . # . . .
    . . . . # . . . #
meta:
  difficulty: hard
  effort: 398
---
format: 1
genre: heyawake
id: heyawake-expert-1
title: Expert 1
grid: |
  1 . 2 . 0 2 . . .
  . . . . . . . . .
  . . . . 1 1 . . .
  1 . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  2 . . . . . . . .
regions: |
  a a b b c d d e f
  a a b b c d d e f
  a a b b g h h i f
  j j j j g k k i f
  l l m m g n n i o
  p p p p g n n q o
  r r r s s n n q o
  r r r s s t t q u
  v v v s s t t w u
solution:
  shading: |
    . . # . . # . . #
    . . . # . . # . .
    . # . . . # . . #
    . . . # . . # . .
    # . # . . # . . #
    . # . . # . . # .
    . . . # . . # . .
    . . . . # . . . #
    # . # . . . # . .
meta:
  difficulty: expert
  effort: 559
---
format: 1
genre: heyawake
id: heyawake-expert-2
title: Expert 2
grid: |
  . . . . . . . . . 1
  . . . . . 1 . . . .
  0 . . . . . . . 1 .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . 1
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
regions: |
  1  2  3  3  3  3  4  4  5  6
  1  2  7  7  8  9  4  4  5  10
  11 11 7  7  8  9  12 12 13 14
  15 15 7  7  8  16 17 17 13 14
  15 15 18 18 19 16 17 17 13 14
  20 20 18 18 21 21 22 22 13 23
  24 24 25 25 26 27 22 22 28 23
  24 24 29 30 26 27 22 22 28 23
  31 32 29 30 26 27 33 33 28 34
  31 35 29 36 26 27 33 33 28 34
solution:
  shading: |
    . . # . . . # . . #
    # . . . # . . . # .
    . . # . . # . # . .
    . # . # . . # . . #
    . . . . # . . # . .
    # . # . . # . . # .
    . # . . # . . # . .
    . . . # . . # . . #
    . # . . # . . # . .
    . . # . . # . . . #
meta:
  difficulty: expert
  effort: 806
