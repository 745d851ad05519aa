---
format: 1
genre: heyawake
id: heyawake-10x10-bench-1
grid: |
  . . 0 . . . . . 4 .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . 1 . . . . . .
  1 . . . . . . . 1 .
  . . . . . . . . . .
  . . . . . . 0 . . .
  . 1 . . . . . . . .
  . . . 1 . . . . 0 .
  . . . . . . . . . .
regions: |
  a a a b b b b b b b
  a a c c c c b b b b
  d a e e e c c f f f
  d a e e g h h f f i
  d j e g g h f f f i
  d j j j g h h h i i
  d k k j g l l l i i
  d k k m g n l i i i
  o k k o p n n n q q
  o o o o p n q q q q
solution:
  shading: |
    . . . . # . . . . #
    . . . # . . # . # .
    . . # . . # . . . .
    # . . . # . . . . #
    . # . # . . # . . .
    . . # . . # . # . .
    . . . # . . . . # .
    . # . . # . . # . .
    . . . # . . # . . .
    . . . . . # . . . .
meta:
  difficulty: medium
  effort: 390

---
format: 1
genre: heyawake
id: heyawake-10x10-bench-2
grid: |
  . . . . . . . . . .
  . 1 . . . 1 . 1 . .
  . 1 . . . . . . . 1
  . . 1 . 3 . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  2 . . . . . 4 . 0 .
  . . . . . . . . . .
  0 . . 2 . . . . . .
  . . . . . . . . . .
regions: |
  a a b b c c c c d d
  a a a b c c c d d d
  e e b b f f c d d g
  e h b f f i i g g g
  e h h h f i i g i g
  j j j h f i i i i g
  j j k k l l i m n o
  p k k k l l m m n o
  p p p k l m m q q o
  p k k k l q q q q o
solution:
  shading: |
    . . . . # . . . . .
    . . # . . . . # . .
    . . . # . # . . . #
    . # . . # . . . . .
    # . . # . . # . # .
    . . # . # . . # . .
    . # . . . . # . . #
    . . # . . # . # . .
    . . . . # . . . # .
    . # . . . # . . . .
meta:
  difficulty: expert
  effort: 612

---
format: 1
genre: heyawake
id: heyawake-10x10-bench-3
grid: |
  . . . . . . . . . .
  . 1 . . . . . . . .
  . . . . . . . 2 . 0
  . . 0 0 . 1 . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . 1 1 . .
  . . . . . . . . . .
  . . . . . . . . . 1
  1 . 0 . . . . . . .
regions: |
  a b b c c c c c d d
  a b b b e e c f f d
  a a a e e e f f f d
  g a g h h e i i i d
  g g g h h h i i i d
  j j j k h l l l l d
  j j k k m l n l l o
  p p k m m m n n o o
  p k k m m n n o o o
  p q q q m n n n o o
solution:
  shading: |
    # . . . # . . . . .
    . . . # . . # . # .
    . . # . . . . # . .
    . # . . . # . . . .
    . . . . . . # . # .
    # . . # . . . # . .
    . . # . # . # . . .
    . # . . . # . . . .
    . . . # . . . # . .
    . . . . # . . . . .
meta:
  difficulty: medium
  effort: 234
