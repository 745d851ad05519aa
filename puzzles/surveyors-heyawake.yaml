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
  effort: 87
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-easy-1
title: Easy 1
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
  difficulty: easy
  effort: 133
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-easy-2
title: Easy 2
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
  difficulty: easy
  effort: 157
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-medium-1
title: Medium 1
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
  difficulty: medium
  effort: 177
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-medium-2
title: Medium 2
grid: |
  0 . . 0 . . . .
  . 2 3 . . . 2 .
  . . . . . . . .
  1 . 4 . . . . .
  . . . . 2 0 . .
  . . . . . . . 1
  . . . . . . . .
  . . . . 1 . . .
regions: |
  a a a b b b b c
  a a a d d d d c
  a a a e e e e c
  f g h h h i i c
  f g h h h i i j
  f g k k l i i j
  f g k k l m m m
  n n k k l m m m
solution:
  shading: |
    . . # . . . . .
    . . . . # . # .
    . # . # . # . .
    . . # . . . . #
    . # . . # . . .
    # . . # . . . #
    . # . . # . # .
    . . . # . . . .
meta:
  difficulty: medium
  effort: 206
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
  effort: 308
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-hard-2
title: Hard 2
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
  difficulty: hard
  effort: 307
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-expert-1
title: Expert 1
grid: |
  . . . . 3 . . . .
  0 . . 1 3 . . . .
  . 2 . . . . . . 0
  . . . 2 2 . . 2 .
  . . . . . 1 . . 0
  . 3 . . . . . . .
  . 2 . 1 2 . . . .
  . . . . 1 . . . .
  . 1 . . . . 2 . .
regions: |
  a a b b c c c c d
  a a b b c c c c d
  e e b b f f f g d
  e e h h f f f g i
  j j h h k k l g i
  j j h h k k l g i
  j j m m k k l n i
  o o m m p p l n q
  o o r r r s l n q
solution:
  shading: |
    . . . . # . . # .
    . . . # . # . . .
    . # . . . . . # .
    # . . . # . # . .
    . # . # . . . # .
    . . # . . . # . .
    # . . . # . . # .
    . . # . . # . . #
    # . . # . . # . .
meta:
  difficulty: expert
  effort: 365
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
  effort: 429
