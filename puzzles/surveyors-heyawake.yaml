format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-example
title: Example
grid: |
  . 1 0 1 .
  . . 1 . .
  . . . . .
  . . 1 . .
  . 2 1 0 .
regions: |
  a b b b c
  a d d e c
  f d d e c
  f d d g c
  h h h g i
solution:
  shading: |
    # . . . .
    . . . # .
    # . . . #
    . . # . .
    . # . . #
meta:
  difficulty: easy
  effort: 191
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-easy-1
title: Easy 1
grid: |
  . 1 . . 1 .
  . 1 2 2 3 .
  1 . . . . 2
  . 2 . . 3 .
  . . . . . .
  0 1 1 1 0 1
regions: |
  a b b b c d
  a b b b c d
  a e e f c g
  a e e f c g
  h i i i j g
  h k k k j g
solution:
  shading: |
    # . . . . #
    . . . # . .
    . # . . # .
    . . # . . #
    . . . # . .
    . # . . . #
meta:
  difficulty: easy
  effort: 306
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-easy-2
title: Easy 2
grid: |
  . 2 . . 1 . 1
  . . . 3 . . .
  2 . . . 2 . 1
  . 3 3 3 3 1 .
  1 . 2 . . . 1
  . . . 2 . . .
  0 . 0 . . 1 .
regions: |
  a a a b b c d
  a a a b b c d
  e e f b b c d
  e e f b b c g
  e e f h h i g
  e e j h h i g
  k l j h h i m
solution:
  shading: |
    . . # . . . #
    # . . . # . .
    . . # . . # .
    . # . . # . .
    . . # . . # .
    . . . # . . #
    . # . . # . .
meta:
  difficulty: easy
  effort: 517
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-medium-1
title: Medium 1
grid: |
  . 2 . . . 2 .
  2 . 2 . . 3 .
  . 1 2 . 3 3 2
  . . . 3 . 0 .
  . . 2 . 2 . .
  1 2 2 2 . . .
  . . 1 . . . .
regions: |
  a b c c c d d
  a b c c c d d
  a b e e e d d
  a b e e e f f
  g g e e e f f
  g g h h h f f
  i j h h h k l
solution:
  shading: |
    # . . # . . #
    . # . . # . .
    . . # . . # .
    # . . . # . .
    . . . # . . .
    . # . . . . .
    # . . . # . #
meta:
  difficulty: medium
  effort: 6978
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-medium-2
title: Medium 2
grid: |
  . . 3 2 2 1 . .
  . . 2 . . 2 . .
  2 3 3 . . 3 2 2
  1 . . . . . . 1
  0 . . . . . . 2
  2 3 1 . . 3 2 0
  . . 2 . . 1 . .
  . . 1 1 0 2 . .
regions: |
  a a a a b b b b
  a a a a b b b b
  c c c d e e e e
  c c c d e e e e
  f f g d h h h i
  j j g d h h h i
  j j g k k k k i
  j j l l l m m m
solution:
  shading: |
    . . . # . . . .
    # . # . . # . #
    . . . . # . . .
    . # . # . . # .
    . . # . . # . .
    # . . # . . # .
    . # . . # . . .
    . . . . . # . #
meta:
  difficulty: medium
  effort: 2402
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-hard-1
title: Hard 1
grid: |
  . 1 2 2 . . . .
  . . . . 3 1 . .
  2 . . 1 2 . . .
  . . . . . 1 2 1
  2 1 1 . . . . .
  . . . 3 3 . . 1
  . . 2 1 . . . .
  . . . . 1 2 1 .
regions: |
  a a a a b b c c
  a a a a b b c c
  d d e f b b g g
  d d e f h h g g
  d d e i h h g g
  j j e i h h k l
  m m m i h h k l
  m m m n n n k l
solution:
  shading: |
    . . . # . # . .
    . # . . . . # .
    . . . # . . . .
    # . # . . # . #
    . . . # . . . .
    . # . . # . # .
    # . # . . # . .
    . . . . # . . #
meta:
  difficulty: hard
  effort: 13337
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-hard-2
title: Hard 2
grid: |
  . . 2 2 . 0 2 . .
  . 2 . . . . . 2 .
  1 . 3 . 3 . 2 . 0
  . . . . . . . . .
  2 . 2 . . . 3 . 1
  2 . . . . . . . 1
  . . 3 . . . 3 . .
  1 0 1 . . . 2 2 1
  . . . . 1 . . . .
regions: |
  a b b c c d e e e
  a b b c c d e e e
  a b b c c f f f g
  a h h c c f f f g
  i h h j j f f f g
  i h h j j k l l g
  i h h j j k l l m
  i n n j j k l l m
  o n n p p k l l m
solution:
  shading: |
    . . . # . . # . .
    . # . . # . . . #
    . . # . . # . . .
    # . . # . . # . .
    . . # . . . . # .
    . # . # . . # . .
    # . . . . # . . .
    . . . # . . # . .
    # . . . # . . . #
meta:
  difficulty: hard
  effort: 8534
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-expert-1
title: Expert 1
grid: |
  . 1 0 1 . . 0 . .
  2 . . . . 2 1 . .
  . . 3 1 3 . . . .
  . 1 . . 3 2 . . .
  . 3 . . . . . 1 .
  . . . 3 1 . . 3 .
  . . . . 3 3 1 . .
  . . 2 3 . . . . 1
  . . 1 . . 1 1 0 .
regions: |
  a a b b c c d d d
  a a b b c c e f g
  a a h h c c e f g
  i i j j k l m f g
  i i j j k l n o g
  p p j j k l n o q
  r r s s k l n o q
  r r s s t t u u q
  v v s s t t w w w
solution:
  shading: |
    . # . . . # . . .
    . . . . # . . # .
    . # . # . . # . .
    . . # . . # . . #
    # . . # . . # . .
    . . # . . # . . #
    . # . . # . . # .
    . . . # . . # . .
    # . . . # . . . .
meta:
  difficulty: expert
  effort: 19124
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-expert-2
title: Expert 2
grid: |
  . 1 . . . 1 . 1 1 .
  . . . . 3 2 1 3 . 1
  . . . . 1 . . . . .
  . 1 2 2 . . . . . .
  . 2 1 . 3 . . . 4 0
  1 2 . . . 2 . 2 1 .
  . . . . . . 3 1 2 .
  . . . . . 1 . . . .
  0 . 3 2 2 0 . . . .
  . 2 2 . 1 . . . 1 .
regions: |
  a a a b b b c c c c
  a a a b b b d e e f
  g g g h h h d e e f
  g g g i i j d e e f
  k l l i i j d e e f
  k l l i i j m m n n
  k l l i i j m m n n
  k o o o o p p q n n
  r o o o o s s q t u
  r v v v v w w w t u
solution:
  shading: |
    . . . # . . . . . #
    . . # . . # . # . .
    . # . # . . # . . .
    . . . . # . . # . .
    # . . . . # . . # .
    . . # . # . . # . #
    . . . # . # . . . .
    . # . . . . # . . .
    . . # . # . . . # .
    . # . . . # . # . .
meta:
  difficulty: expert
  effort: 25556
