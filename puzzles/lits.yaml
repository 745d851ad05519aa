format: 1
genre: lits
id: lits-example
title: Example
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  a a a a b
  c c c a b
  c d a a b
  c d d d d
solution:
  shading: |
    # # # # #
    . # . . #
    # # . . #
    # . . . .
    # # # # #
meta:
  difficulty: easy
  effort: 303
---
format: 1
genre: lits
id: lits-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a a a a b
  a c c b b b
  d d c b c b
  d c c c c e
  d c f c e e
  f f f f f e
solution:
  shading: |
    # # # # . .
    . . . # # #
    # # # . . #
    # . # # . #
    # . . # # #
    # # # # . #
meta:
  difficulty: easy
  effort: 302
---
format: 1
genre: lits
id: lits-easy-2
title: Easy 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a a a b c c
  d d a b b e c
  d d f b e e c
  d d f e e e g
  f f f f e g g
  h f f i e e g
  h h h i i i i
solution:
  shading: |
    # # # . # # #
    # . # # # . #
    # # . # . . #
    # . # # # . #
    . # # . # # #
    # . # . # . #
    # # # # # # #
meta:
  difficulty: easy
  effort: 248
---
format: 1
genre: lits
id: lits-medium-1
title: Medium 1
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a a b b b b
  a a c c d b e
  c c c d d e e
  f c g d d e e
  f f g g g e h
  f i i g i i h
  f i i i i h h
solution:
  shading: |
    # # # # # # #
    # . . . # . #
    # # # # # # #
    . # . # . . #
    # # # # # . #
    # . . # . . #
    # # # # # # #
meta:
  difficulty: medium
  effort: 3454
---
format: 1
genre: lits
id: lits-medium-2
title: Medium 2
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a b b b c c c
  d a a b b e f c
  d a e e e e f f
  d g g e h f f f
  d g e e h h f i
  d g j f f h f i
  d g j j f f f i
  g g g j j i i i
solution:
  shading: |
    # # # # # # # #
    . # . # . . . #
    # # # # # # # .
    # . . . # . # #
    # . . . # # # .
    # # . . . # . .
    . # # # . . . #
    # # . # # # # #
meta:
  difficulty: medium
  effort: 1665
---
format: 1
genre: lits
id: lits-hard-1
title: Hard 1
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a b b b b b b
  a a c c c c b
  a d d e c b b
  a d e e c f f
  a d e e c c f
  a d e c c c f
  a a a a f f f
solution:
  shading: |
    . # # # # . .
    . . . . # # .
    . # # . # . .
    . # . # # . .
    . # # # . . .
    . . # . . . #
    # # # # # # #
meta:
  difficulty: hard
  effort: 7094
---
format: 1
genre: lits
id: lits-hard-2
title: Hard 2
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
regions: |
  a a a b b c c c c
  a d b b b d e c c
  a d b d d d e e c
  a d d d e e e c c
  a a f f g g g c h
  f a f g g h h h h
  f f f i j h j h j
  f f i i j h j h j
  f f i j j j j j j
solution:
  shading: |
    . . . # # # # # #
    # . # # . . # . .
    # . . # . . # # .
    # # # # . . # . .
    # . . . # # # . .
    # . . . # . # # #
    # . . # . . . # .
    # # # # # . . . .
    . . # . # # # . .
meta:
  difficulty: hard
  effort: 11175
---
format: 1
genre: lits
id: lits-expert-1
title: Expert 1
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a a a a a a b
  a a a a a a b b
  a c a a d d d b
  c c d d d d d d
  c d d e f f f d
  c e e e e g f f
  c h e g g g g g
  h h h h h h h h
solution:
  shading: |
    . . . . . . . #
    . . . # # # # #
    . # . # . . . #
    # # # # # # . .
    # . . # . # # .
    . # # # . . # #
    . # . # # # # .
    # # # . . . . .
meta:
  difficulty: expert
  effort: 8666
---
format: 1
genre: lits
id: lits-expert-2
title: Expert 2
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
  a a b b b b b b b c
  d a e e f f f f b c
  d a e e g f f b b c
  d h e e g g g b c c
  d h h h g g b b i c
  d h h j k k k b i i
  d j j j k k k l l i
  d m m m k n k l l o
  d m m m n n k l l o
  d n n n n o o o o o
solution:
  shading: |
    # # . . . . . . . #
    . # . # # # # # . #
    . # # # . . . # # #
    . # . # . # # # . #
    . # # . # # . # # .
    . # . # . # . . # #
    # # # # # # # # . #
    # . # . . # . # # .
    # # # # # # . . # .
    # . . . # . # # # #
meta:
  difficulty: expert
  effort: 11669
