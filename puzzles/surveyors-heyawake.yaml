format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-example
title: Example
grid: |
  . . 2 . .
  . . 3 2 .
  . 1 4 . .
  . . . 1 1
  0 1 2 1 0
regions: |
  a a b b c
  a a b b c
  a a b b c
  a a d d c
  e f d d g
solution:
  shading: |
    . . . . #
    . # . # .
    . . # . .
    . . . # .
    . # . . .
meta:
  difficulty: easy
  effort: 150
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-easy-1
title: Easy 1
grid: |
  1 . 0 1 .
  . . . . .
  . . 2 . 0
  . 0 2 . .
  . 2 1 . .
regions: |
  a a b b b
  a a b b b
  a a c c d
  e e c c d
  f f f f d
solution:
  shading: |
    . . . . #
    . . . . .
    # . . # .
    . . # . .
    . # . . .
meta:
  difficulty: easy
  effort: 374
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-easy-2
title: Easy 2
grid: |
  1 1 . . 1 1
  . 2 1 1 . 2
  . . 3 3 . .
  . . . 1 . .
  . 3 2 . . .
  . . 1 0 . .
regions: |
  a b b b c c
  a b b b c c
  a d d e c c
  a d d e f f
  g d d e f f
  h h h i f f
solution:
  shading: |
    . . . . # .
    . . # . . .
    # . . . # .
    . # . # . .
    . . # . . .
    # . . . # .
meta:
  difficulty: easy
  effort: 527
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-medium-1
title: Medium 1
grid: |
  1 . 1 1 2 1
  . 2 1 2 3 1
  1 2 2 3 . .
  . . 2 . . .
  . . . . . 2
  0 . . . 1 0
regions: |
  a a b b b c
  a a b b b c
  a a d d e c
  f f d d e c
  f f g g g h
  i i g g g h
solution:
  shading: |
    # . . # . .
    . . . . . #
    # . . # . .
    . . # . # .
    . # . . . .
    . . . . # .
meta:
  difficulty: medium
  effort: 1443
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-medium-2
title: Medium 2
grid: |
  1 . 0 0 . 1 .
  . . . . . . .
  1 . . . 3 . 1
  . . 1 2 . . .
  . 1 . 1 . . 2
  2 . 2 1 . . 1
  . 1 1 2 1 . 0
regions: |
  a a a a b b b
  a a a a b b b
  c c d e e e f
  c c d e e e f
  c c d g g g h
  c c d i j j h
  k k k i j j l
solution:
  shading: |
    . . . . . . .
    # . . . . # .
    . . . # . . #
    . . # . # . .
    . # . . . # .
    . . . # . . #
    # . . . # . .
meta:
  difficulty: medium
  effort: 2977
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-hard-1
title: Hard 1
grid: |
  . . . . . 0 . .
  . . . . . . . 1
  2 . . . . . 1 .
  . . 1 . . 2 . 2
  . . 1 0 . 2 . .
  . . . . . . . .
  2 . . . . . . .
  . . . . . . . .
regions: |
  a a a b b b b c
  a a a d d e e c
  a a a d d e e c
  f f f f g e e c
  h h h i g j k k
  l l l i g j k k
  l l l i m j k k
  n n n o m j p p
solution:
  shading: |
    . . # . . . . .
    . . . . # . # .
    . # . # . . . #
    # . . . # . . .
    . . # . . # . #
    . # . . # . . .
    . . # . . # . .
    # . . # . . # .
meta:
  difficulty: hard
  effort: 4640
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-hard-2
title: Hard 2
grid: |
  . . 0 . 1 2 1
  . . . 2 . . .
  . 1 . . . . .
  . . 1 . 2 . .
  . . . . . . .
  . . . 2 . . .
  . 0 . 0 1 . .
regions: |
  a b b b c c d
  a b b b c c d
  a e f f c c d
  a e f f g g h
  i e j j g g h
  i k j j l l m
  i k n n l l m
solution:
  shading: |
    # . . . . . #
    . . . . # . .
    . . # . . # .
    . # . . # . .
    # . . # . # .
    . . # . . . #
    # . . . # . .
meta:
  difficulty: hard
  effort: 1459
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-expert-1
title: Expert 1
grid: |
  1 . . 1 . . . . .
  . . . 0 . . . . .
  . . . . . . . . 0
  . . . . . . . . .
  2 . . . 2 2 2 . .
  1 . 1 . . 1 . . .
  . . . . . . . . .
  . . . 2 . 2 . 2 .
  . . . . . . . 0 .
regions: |
  a a b b b b c c d
  a a e f g g c c d
  a a e f g g c c d
  h h e f g g i i d
  h h j k g g i i l
  h h j k m m i i l
  n n j k m m o o l
  n n p k q q o o l
  r r p s q q t t u
solution:
  shading: |
    . . . . . # . . .
    . # . . # . . # .
    . . # . . . # . .
    . # . . # . . # .
    . . . # . . . . #
    # . # . . # . # .
    . . . # . . # . .
    . # . . # . . # .
    . . # . . # . . .
meta:
  difficulty: expert
  effort: 15558
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-expert-2
title: Expert 2
grid: |
  . . . . 0 . . . . .
  . 1 . . 1 . . 1 . .
  . . . 2 . 2 . 2 . .
  . . 2 . . . . 1 . .
  . . . . . . . . . .
  . . . . . . . . 1 .
  2 . . 3 . . . 2 . 1
  0 . . 1 . 1 . 1 . .
  . . . . . . . . 0 .
  . . . 2 . . 0 . . .
regions: |
  a a a b b b c c c d
  a a a e e f c c c d
  a a a e e f g g h d
  i i j j j f g g h d
  i i j j j f g g k l
  i i m m m n n n k l
  o p m m m n n n k q
  o p r r r s s t k q
  o u r r r s s t v q
  w u x x x x y y v z
solution:
  shading: |
    . . # . . . . . . #
    . . . # . . # . . .
    . . . . . # . . . #
    . # . . # . . # . .
    . . # . . # . . # .
    # . . # . . # . . #
    . . # . # . . # . .
    . # . . . . # . . #
    . . # . . . . # . .
    # . . # . # . . . #
meta:
  difficulty: expert
  effort: 19006
