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
  a a b b b
  a b b b c
  a b b c c
  b b d d c
  b d d d d
solution:
  shading: |
    # # . . .
    # . # . #
    # # # # #
    . # . . #
    . # # # #
meta:
  difficulty: easy
  effort: 238
---
format: 1
genre: lits
id: lits-easy-1
title: Easy 1
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  a b b b c
  b b b c c
  b b d d c
  d d d c c
solution:
  shading: |
    # # # . .
    # . # # #
    . # # . #
    . . # . #
    # # # . #
meta:
  difficulty: easy
  effort: 291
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
  a a a a b b b
  a c c a a d b
  e c c c d d b
  e e f c d g g
  e e f f d h g
  h e e f h h g
  h h h h h g g
solution:
  shading: |
    # # # # # # #
    . . # . . . #
    # # # # # # .
    # . # . # . .
    # # # # # . #
    . . . # . . #
    . # # # # # #
meta:
  difficulty: easy
  effort: 563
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
  a a a a a b c
  d d d a b b c
  d b b b b c c
  d b b e e e e
  f b b b e g g
  f f f b g g g
  f b b b b b b
solution:
  shading: |
    . # # # # . #
    # # . . . . #
    # . # . . # #
    # # # # # # .
    . # . . # . #
    # # # . # # #
    # . . . . . .
meta:
  difficulty: medium
  effort: 2303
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
  a a a a b b b c
  d a b b b e e c
  d d e e e e e c
  d f e g c c c c
  h f e g g g c f
  h f f f g f f f
  h h f f f f i i
  j j j j j i i i
solution:
  shading: |
    # # # # # # # #
    # . . . # . . #
    # # # # # # . #
    # . . # . . . #
    # . . # # . . #
    # . . . # # # #
    # # . . . . # .
    . # # # # # # #
meta:
  difficulty: medium
  effort: 2106
---
format: 1
genre: lits
id: lits-hard-1
title: Hard 1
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
  a b b b b b c d
  a b b e e c c d
  a b a a e c c d
  a a a a e f d d
  g g a a e f f d
  h g a h e f f d
  h g a h e i i d
  h h h h e e i i
solution:
  shading: |
    . # # . . . # .
    . # . # # # # .
    . # # . # . # #
    . . # # # # . #
    # # # . . # # #
    . # . . . # . #
    . # . . . # # .
    # # # # . . # #
meta:
  difficulty: hard
  effort: 4458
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
  a b b b c c c c c
  a b c c c d e c c
  a a a a d d e e c
  f f a g d e e e e
  f f f g h h h e e
  f g g g i h h j j
  f g k g i i i i j
  g g k k k l i j j
  g g k l l l l l j
solution:
  shading: |
    . # # # . # # # .
    . # . . . # . # .
    . # # # # # . # .
    # . # . # . . # #
    # . . # # # # . #
    # # # # . # . # #
    # . # . # # # . #
    . . # # . . # . #
    . . # . # # # # .
meta:
  difficulty: hard
  effort: 11366
---
format: 1
genre: lits
id: lits-expert-1
title: Expert 1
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
  a a a a b b b b c
  d d d a a b c c c
  d a a a e e e c c
  a a f a e g g g g
  a a f h e h h g g
  a f f h h h h i i
  a a h h i i i i i
  a h h j k k k k i
  j j j j j j k k i
solution:
  shading: |
    . . . . # # # . #
    # # # . . # . # #
    # . . . # # . # .
    # . # . # . # # #
    # . # . # . . # .
    # # # # # # # # #
    # . . . . . . . #
    . . . # # # # # #
    . # # # . . . . .
meta:
  difficulty: expert
  effort: 17654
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
  a b b b b a c c d d
  a b a a a a e c c d
  a a a e e e e f c d
  a a g g g e e f f d
  h h g g g f f f d d
  h h h h h h i d d d
  j k k k h h i i d l
  j j k k m m n i l l
  j k k m m m n n l l
  j k n n n n n l l l
solution:
  shading: |
    . # # # # . . # . .
    . . # . . . # # # .
    # # # . # # # . # #
    . . # # # . . # . #
    . . . # . # # # . #
    . # # # # . # . . #
    # . # . . . # # . #
    # . # . # # . # # #
    # # # # # . # . . #
    # . . . # # # . . .
meta:
  difficulty: expert
  effort: 33717
