format: 1
genre: aqre
id: aqre-example
title: Example
grid: |
  1 . 0 . .
  1 . . . .
  . . . . 3
  . . . . .
  4 . . . .
regions: |
  a a b b b
  c c c b b
  d d c b e
  d f f e e
  g g g g g
solution:
  shading: |
    . # . . .
    . # . . .
    # # . . #
    # . # # #
    # # # . #
meta:
  difficulty: easy
  effort: 84
---
format: 1
genre: aqre
id: aqre-easy-1
title: Easy 1
grid: |
  . . 4 . . 0
  . 0 . 2 . .
  . . . . . .
  . . . 5 . 1
  . . . . . .
  . . . . . .
regions: |
  a a b b b c
  a d b e e c
  a d e e c c
  f f f g g h
  i j j g g h
  i i i i g h
solution:
  shading: |
    . . # # # .
    . . # . . .
    . . # # . .
    # # . # # #
    # . # # # .
    # # # . # .
meta:
  difficulty: easy
  effort: 113
---
format: 1
genre: aqre
id: aqre-easy-2
title: Easy 2
grid: |
  1 . 4 . . . 3
  . . . 3 2 . .
  2 . . . . . .
  . . . 4 . 0 .
  . . . . . . .
  . . 3 . . . .
  . 0 . . . . .
regions: |
  a a b b b b c
  a a b d e e c
  f a d d d d c
  f f d g g h h
  i j g g h h h
  i j k k l h h
  i m k k l n n
solution:
  shading: |
    . . # # . # #
    . . # . # # #
    . # # . # # #
    # # . # # . .
    . # # # . . .
    . . # # # . .
    . . # . # # #
meta:
  difficulty: easy
  effort: 214
---
format: 1
genre: aqre
id: aqre-medium-1
title: Medium 1
grid: |
  0 1 . 1 .
  . . 4 . .
  3 . . . .
  . . . . .
  4 . . . .
regions: |
  a b b c c
  a a d c e
  f f d d e
  f d d e e
  g g g g g
solution:
  shading: |
    . . # . .
    . . # # .
    # # . # #
    # # # . #
    # . # # #
meta:
  difficulty: medium
  effort: 556
---
format: 1
genre: aqre
id: aqre-medium-2
title: Medium 2
grid: |
  . 6 . . . .
  . 2 . 2 3 .
  . . . . . .
  2 . 1 . . .
  3 3 . . . 1
  . . . . . .
regions: |
  a b b b b b
  a c b d e e
  c c b d d e
  f f g g g e
  h i i i g j
  h h h g g j
solution:
  shading: |
    . # # # . #
    # # # . # #
    # . # # # .
    # # . . # #
    . # # # . #
    # # # . . .
meta:
  difficulty: medium
  effort: 502
---
format: 1
genre: aqre
id: aqre-hard-1
title: Hard 1
grid: |
  2 . 3 2 . . .
  . . . . . . .
  . . 2 . . . .
  1 . . 0 . . .
  . 3 . . 4 . .
  . . . . . . .
  2 . . . . . .
regions: |
  a a b c c d d
  a b b c c c e
  f f g h h e e
  i g g j j k k
  i l l j m k k
  i l j j m k k
  n n n n m m m
solution:
  shading: |
    . # # . . # .
    # # # . # # #
    # . # # # . #
    # # . . . # #
    . # # . # # .
    . # . . # # #
    . . # # # . #
meta:
  difficulty: hard
  effort: 3079
---
format: 1
genre: aqre
id: aqre-hard-2
title: Hard 2
grid: |
  0 . . 2 . . . 2 .
  . . . 3 . . . . .
  . . . . 1 . 3 . .
  . . 1 5 . . . . .
  0 . . . . . 5 . .
  . . 3 . . . . . .
  . . . . . . 3 . .
  2 . . 1 . . . . .
  . . . . . . . . .
regions: |
  a a a b b b b c c
  d d d e e e f f f
  g g g e h h i i i
  j j k l l h m m m
  n k k l l l o o o
  n p q q q q o r o
  n p s s t t u r o
  v p s w u u u u u
  v v s w w w u u u
solution:
  shading: |
    . . . # # . . # #
    # # # . # # # . #
    # . # # . . # # #
    # # . # # # . # .
    . # . # # # . # #
    . # # . # # # . #
    . . # # . . # # #
    # # # . . # # . .
    . # . . . # . . .
meta:
  difficulty: hard
  effort: 4420
---
format: 1
genre: aqre
id: aqre-expert-1
title: Expert 1
grid: |
  2 1 . . . . . 2 .
  . . . . . . . . .
  . . . . . . . . .
  . 0 . . . . . . .
  . . . . . . . . .
  1 . . 0 . . 1 . .
  . . . . . . . . .
  2 4 . . . . . . 2
  . . . . . . . . .
regions: |
  a b b b c c d e e
  a f f g c c d d e
  a f g g h h i j j
  k l l l h i i i m
  k k n n o i i m m
  p k n q o r s s t
  p p q q r r r s t
  u v v v r r s s w
  u u v v v r w w w
solution:
  shading: |
    # # . . . # # # .
    . # # # . # . # #
    # # . # # # . . #
    # . . . # . # # #
    # # . # # # . # .
    . # # . . # . # #
    . # . . # # # . #
    . . # # # . . . #
    # # # . # # # . .
meta:
  difficulty: expert
  effort: 66883
---
format: 1
genre: aqre
id: aqre-expert-2
title: Expert 2
grid: |
  1 . . . . . . . . 6
  . 2 . 0 . . . . . .
  . . . . . . . . . .
  . . 1 1 . . 0 . . .
  . . . . . . . . . .
  . . . 1 . . . . . .
  . . . . . . . 0 . .
  . . . 2 . . . 2 . 2
  . 3 . . . . . . . .
  . . . . . . . . . .
regions: |
  1  2  3  3  3  4  4  5  5  6
  1  7  7  8  8  4  5  5  9  6
  1  1  7  8  10 10 5  5  9  6
  11 11 12 13 13 10 14 14 6  6
  15 11 12 12 13 16 14 14 6  6
  15 15 12 17 16 16 18 18 18 6
  15 19 19 17 17 16 18 20 20 20
  21 19 19 22 17 23 23 24 20 25
  21 26 22 22 23 23 24 24 25 25
  26 26 27 27 27 28 28 28 25 25
solution:
  shading: |
    . . # # # . # # # .
    . . # . . . # . # #
    . # # . . # # # . #
    # # . . . # . . # #
    # . . # # # . . # .
    # # . . # . . # # #
    . # # . # # # . . .
    . . # . . . # . . .
    . # # # . # # # . .
    # # . # # # . # # #
meta:
  difficulty: expert
  effort: 63742
