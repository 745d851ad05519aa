---
format: 1
genre: norinori
id: norinori-10x10-bench-1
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
  a a a a b c c d d d
  a a b b b c c c e e
  f f g b b h h h i e
  f f g g g g j h i e
  f k k g g l j j i e
  m m k n n l l l o o
  p m n n l l l l o q
  p p n n r r s l q q
  p n n t t t s s t q
  p p p p t t t t t t
solution:
  shading: |
    . . # . # # . # . #
    # . # . . . . # . #
    # . . . . # # . # .
    . . . # # . . . # .
    # . # . . . # # . #
    # . # . # # . . . #
    . # . . . . . # # .
    . # . . # # . . . #
    . . # . . . # # . #
    . . # . # # . . . .
meta:
  difficulty: medium
  effort: 374
---
format: 1
genre: norinori
id: norinori-10x10-bench-2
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
  a a a b b c d d e f
  a g b b c c d h e f
  g g g b h h h h e e
  g i i j j e e e e k
  l l i i j e e e e k
  l l m m m m m m n n
  o l l l p p p n n n
  o q l r p p n n s s
  o q l r t t t n s u
  q q r r r t t n u u
solution:
  shading: |
    . . # # . . # # . #
    # # . . # # . . . #
    . . . # . . # # . .
    # # . # . . . . . #
    . . # . # . # # . #
    # . # . # . . . . .
    # . . . . . # # . .
    . # # . # . . . # #
    # . . . # . # # . .
    # . # # . . . . # #
meta:
  difficulty: hard
  effort: 440
---
format: 1
genre: norinori
id: norinori-10x10-bench-3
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
  a b b c c d d d e e
  a b b f c g g h h e
  a b b f c g h h h e
  i b b f j j k k l l
  i m m m j j k k n l
  i i i m j k k n n n
  i o i m j j k k p n
  i o o q q r r p p s
  t o o o q u r p s s
  t o o o u u r p p p
solution:
  shading: |
    # # . # # . # # . #
    . . . . . # . . . #
    # # . # . # . # # .
    . . . # . . # . . #
    . # # . # . # . . #
    # . . . # . . # # .
    # . . . . . . . . .
    . . . # # . # . . #
    # . # . . . # . . #
    # . # . # # . # # .
meta:
  difficulty: medium
  effort: 429
