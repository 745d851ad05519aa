format: 1
genre: heyawake
id: heyawake-example
title: Example
grid: |
  . . 0 . 0
  . . . . .
  1 . . . .
  . . . . .
  1 . . . .
regions: |
  a a b b c
  a a d d c
  e f g g c
  e f h h i
  j f h h k
solution:
  shading: |
    . # . . .
    . . # . .
    # . . # .
    . . # . .
    # . . . #
meta:
  difficulty: easy
  effort: 61
---
format: 1
genre: heyawake
id: heyawake-easy-1
title: Easy 1
grid: |
  1 . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  0 . . . . .
  . . 0 . . 0
regions: |
  a a b b b c
  a a b b b c
  a a d d d d
  a a e e e e
  f f g g h i
  j j k k h l
solution:
  shading: |
    . . . . . #
    . . . # . .
    . . . . # .
    # . # . . #
    . . . # . .
    . # . . # .
meta:
  difficulty: easy
  effort: 99
---
format: 1
genre: heyawake
id: heyawake-easy-2
title: Easy 2
grid: |
  1 . . . 1 . .
  . . . . 2 . .
  . . 0 . . . .
  . . . . . 1 .
  . . . 0 . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a a a b b c
  a a a a d d c
  e e f g d d c
  e e f g h i c
  e e f j k i l
  m m m n k i l
  o o p n q q l
solution:
  shading: |
    . . . . # . .
    # . . . . # .
    . # . . # . .
    . . . # . . #
    . # . . # . .
    . . # . . # .
    # . . # . . .
meta:
  difficulty: easy
  effort: 156
---
format: 1
genre: heyawake
id: heyawake-medium-1
title: Medium 1
grid: |
  . . . . 2 . .
  . . . . . . .
  . . . . 2 . 0
  . . . . . . .
  . . . . 1 . 0
  2 . . . . . .
  . . . . . . .
regions: |
  a a b c d d d
  a a b c d d d
  a a b e f f g
  h h h h f f g
  i i i i j j k
  l l l m j j k
  n n n m o o k
solution:
  shading: |
    . # . . # . .
    . . . # . . #
    # . # . # . .
    . . . . . # .
    . # . # . . .
    # . # . . # .
    . . . . # . .
meta:
  difficulty: medium
  effort: 491
---
format: 1
genre: heyawake
id: heyawake-medium-2
title: Medium 2
grid: |
  . . . 1 . 2 . 0
  0 . . . . . . .
  . . . . 1 . . .
  . . . . . 0 . 1
  . . . 0 . . . .
  . . . . . . . .
  . . . . . . . .
  . . 1 . . . 1 .
regions: |
  a a a b b c c d
  e e e b b c c d
  f f g h i c c d
  f f g h i j j k
  f f g l i j j k
  m m n o o p p k
  m m n q q q r k
  m m s t t t u u
solution:
  shading: |
    . # . . . # . .
    . . . . # . . .
    # . # . . # . .
    . . . # . . . #
    . # . . # . . .
    . . . # . . # .
    . # . . . # . .
    . . # . # . . #
meta:
  difficulty: medium
  effort: 226
---
format: 1
genre: heyawake
id: heyawake-hard-1
title: Hard 1
grid: |
  . . . . 1 . . 0
  . . . . . . . .
  1 . . 1 . . . .
  . . . . . . . .
  . . 1 . . . 2 .
  . . . . . . . .
  0 . . . . . 1 .
  . . . . . . . .
regions: |
  a a a a b c c d
  a a a a b c c d
  e e e f f c c d
  e e e f f c c d
  g g h h h i j j
  g g h h h i j j
  k k k l l i m m
  k k k l l i n n
solution:
  shading: |
    . . . . # . . .
    # . . # . . # .
    . . . . . # . .
    . . # . # . . .
    . # . . . . # .
    # . . . # . . #
    . . . # . . # .
    . . . . # . . .
meta:
  difficulty: hard
  effort: 2867
---
format: 1
genre: heyawake
id: heyawake-hard-2
title: Hard 2
grid: |
  0 . . . 0 1 . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 3 . . 2 .
  . . . . . . . . .
  . . . . 1 . . . .
  . . . . . . . . .
  . . 1 . . . . . .
  . . . . . . . . .
regions: |
  a a a b c d d e e
  f f f b c d d e e
  f f f b c d d e e
  g g g h i i i j j
  k k l h i i i j j
  k k l h m n n j j
  o o l h m n n j j
  o o p q m n n r s
  t t p q m u u u u
solution:
  shading: |
    . . . # . . . # .
    # . # . . # . . .
    . . . # . . . # .
    . # . . # . # . .
    # . # . . # . . #
    . . . # . . # . .
    . # . . # . . . #
    . . # . . # . # .
    # . . # . . . . .
meta:
  difficulty: hard
  effort: 4441
---
format: 1
genre: heyawake
id: heyawake-expert-1
title: Expert 1
grid: |
  0 . . 1 . . 1 . 0
  . . . . . . . . .
  2 . 0 . . . . . .
  . . . . . . 1 . 2
  . . 1 . . . . . .
  1 . . . . . 0 . .
  . . . 2 . . . . .
  . . . . . . . . .
  . . . 1 . . . . .
regions: |
  a a a b b b c c d
  a a a b b b c c d
  e e f g g h i i d
  e e f g g h j j k
  e e l m m h j j k
  n n o m m h p p k
  n n o q q q p p k
  n n o q q q p p r
  s s o t t u p p r
solution:
  shading: |
    . . . . . # . . .
    . . . . . . # . .
    . # . . # . . # .
    . . . # . . # . .
    # . # . # . . . #
    . # . . . # . . .
    . . . # . . . . #
    . . # . . # . . .
    . # . . # . . . #
meta:
  difficulty: expert
  effort: 11155
---
format: 1
genre: heyawake
id: heyawake-expert-2
title: Expert 2
grid: |
  1 2 . . . 0 . . . 2
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . 0 . .
  . . . . . . . . . .
  1 . . . . . . . . .
  . . . . . . . . . .
  . . 0 . . . . . . .
  . . . . . . . . 0 .
  . . . . . . . . . .
regions: |
  a b b b c d d d d e
  a b b b f f f g g e
  a h h h h i i g g e
  a h h h h i i j j e
  k k k k l m m n o o
  p p p q l m m n o o
  p p p q l m m n o o
  r r s q l m m n o o
  r r s q t t t t u u
  r r s v v v v w u u
solution:
  shading: |
    # . . . # . . . . #
    . # . # . . # . # .
    . . . . . # . # . .
    . # . . # . . . . #
    # . # . . # . . # .
    . . . # . . . # . .
    . . # . . # . . # .
    . # . . # . # . . .
    . . . # . . . . . .
    . # . . . # . # . .
meta:
  difficulty: expert
  effort: 15208
