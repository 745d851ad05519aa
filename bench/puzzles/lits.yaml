---
format: 1
genre: lits
id: lits-10x10-bench-1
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
  a a b b b c d d d e
  a a b b f c c d e e
  g a h f f c c d c e
  g g h f i i c c c e
  g h h h i i i j c k
  g l h i i j j j k k
  m l h i i n n j k k
  m l l l l n n n n o
  m m p p l l l o o o
  m p p p q q q q o o
solution:
  shading: |
    # . # # # . # # # #
    # # # . # . . # . #
    . # . # # . # . . #
    # # # # . . # # # #
    # . # . # . . . . #
    # . # # # # # # # #
    # . # . # . . # . #
    # . # # # # # # # #
    # . # . # . . . . #
    # # # # # # # # # #
meta:
  difficulty: medium
  effort: 432
---
format: 1
genre: lits
id: lits-10x10-bench-2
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
  a b b b b c c c c c
  a a d b e e e e f f
  a a d d g g e e e f
  d d d g g e e h h f
  i j j j k k l h h h
  i j j j k l l l l h
  i i m k k k n n l h
  i i m m k n n l l h
  o i o m k p n n n q
  o o o p p p p q q q
solution:
  shading: |
    # . # # # # # # # .
    # # . # . . # . # #
    # . # . # # # # . #
    # # # # # . # . . #
    # . # . # . # . . #
    # # # # # . # # # #
    # . # . # . # . . #
    # . # # # # # . . #
    # . . # . . # . . #
    # # # # # # # # # #
meta:
  difficulty: easy
  effort: 322
---
format: 1
genre: lits
id: lits-10x10-bench-3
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
  a a a b b b b c c c
  d a a e e f b c g g
  d a e e f f f c c g
  d d e e e h h i g g
  d j j j j h i i g k
  j j l j h h i i k k
  m m l j j h i n k k
  m l l l j o n n n p
  m m o o o o o n p p
  m o o o q q q q p p
solution:
  shading: |
    # # # # # # # # # .
    . # . # . # . # . #
    # . # # # # # # . #
    # # # . . # . # # #
    # . # # # # # # . #
    . . . # . # . # # #
    # . # . . # . . # .
    # # # # . . # # # #
    # . . # . . . # . #
    # # # # # # # # # #
meta:
  difficulty: medium
  effort: 363
