format: 1
genre: heyawake
id: heyawake-example
title: Example
grid: |
  . . . . .
  . . . . .
  . . 0 . .
  1 . . . .
  . . . . .
regions: |
  a b b c c
  a b b c c
  d d e f f
  g h e f f
  i h j j j
solution:
  shading: |
    # . . . .
    . . # . #
    . # . . .
    # . . # .
    . . # . .
meta:
  difficulty: easy
  effort: 99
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
  effort: 69
---
format: 1
genre: heyawake
id: heyawake-easy-2
title: Easy 2
grid: |
  0 . . . . .
  . . . . . .
  . 2 . . . .
  . . . . . .
  . . . . 1 .
  . . . . . 1
regions: |
  a a a a b c
  d e e e b f
  d g g h b f
  d g g h b f
  d g g h i f
  j g g h i k
solution:
  shading: |
    . . . . . #
    . # . # . .
    . . # . . #
    . . . # . .
    # . . . # .
    . . # . . #
meta:
  difficulty: easy
  effort: 101
---
format: 1
genre: heyawake
id: heyawake-medium-1
title: Medium 1
grid: |
  0 . 1 . 0 .
  . . . . . .
  1 . . . . .
  . . . . 0 .
  . . . . . 1
  . . . . . .
regions: |
  a a b b c c
  a a b b d d
  e e b b d d
  e e f f g g
  h h f f i j
  h h k k i j
solution:
  shading: |
    . . # . . .
    . . . . # .
    . # . . . #
    . . . # . .
    # . . . # .
    . . # . . #
meta:
  difficulty: medium
  effort: 241
---
format: 1
genre: heyawake
id: heyawake-medium-2
title: Medium 2
grid: |
  0 . . . . . . .
  . 1 . 1 0 . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . 0
  . . . . . . . .
  0 . . . . . . .
  . . . . . . . .
regions: |
  a b b b b c d e
  a f f g h c d e
  a f f g h i d e
  a f f j h k k e
  l l l m h k k n
  l l l m o k k n
  p p p m o q q n
  r r r r s q q n
solution:
  shading: |
    . # . . . # . .
    . . . # . . # .
    . . # . . # . .
    . . . # . . . #
    # . # . . # . .
    . # . . # . . .
    . . . # . . # .
    # . # . . # . .
meta:
  difficulty: medium
  effort: 449
---
format: 1
genre: heyawake
id: heyawake-hard-1
title: Hard 1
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
  difficulty: hard
  effort: 371
---
format: 1
genre: heyawake
id: heyawake-hard-2
title: Hard 2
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
  difficulty: hard
  effort: 1548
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
  effort: 47358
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
  effort: 39944
