format: 1
genre: star-battle
id: star-battle-example
title: Example
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a a a
  a a a b c
  d a a b c
  e e e b b
  e e e e b
stars: 1
solution:
  objects: |
    . . * . .
    . . . . *
    * . . . .
    . . . * .
    . * . . .
meta:
  difficulty: easy
  effort: 21
---
format: 1
genre: star-battle
id: star-battle-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  a b a a c c
  a a a a a c
  d d e a a a
  f f e a e a
  f e e e e e
stars: 1
solution:
  objects: |
    . . * . . .
    . . . . . *
    . . . * . .
    . * . . . .
    . . . . * .
    * . . . . .
meta:
  difficulty: easy
  effort: 240
---
format: 1
genre: star-battle
id: star-battle-easy-2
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
  a a a b c c c
  d a a a e c c
  d d a a e c f
  d d a a f f f
  a a a a f f f
  a a a a a a a
  g a a a a a a
stars: 1
solution:
  objects: |
    . . . * . . .
    . . . . . . *
    . . . . * . .
    . * . . . . .
    . . . . . * .
    . . * . . . .
    * . . . . . .
meta:
  difficulty: easy
  effort: 22
---
format: 1
genre: star-battle
id: star-battle-medium-1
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
  a b a b b b b
  c b b b d e e
  c c c b e e e
  c c c c e e f
  c c g g e e f
  c g g g e e e
stars: 1
solution:
  objects: |
    . . . * . . .
    * . . . . . .
    . . . . * . .
    . * . . . . .
    . . . . . . *
    . . * . . . .
    . . . . . * .
meta:
  difficulty: medium
  effort: 452
---
format: 1
genre: star-battle
id: star-battle-medium-2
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
  a a a a a a a a
  b a a c c a a a
  c a a c c a d d
  c c c c a a a d
  e e c a a a d d
  c e c c c f f f
  c c c c c g g f
  h h h h g g g g
stars: 1
solution:
  objects: |
    . . . . * . . .
    * . . . . . . .
    . . . . . . * .
    . . . * . . . .
    . * . . . . . .
    . . . . . . . *
    . . . . . * . .
    . . * . . . . .
meta:
  difficulty: medium
  effort: 1807
---
format: 1
genre: star-battle
id: star-battle-hard-1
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
  a a a a a b c b
  a a d a b b c b
  d d d d d b b b
  d d e d d d f b
  d d e d f d f b
  d e e d f d f f
  g e e h f f f f
  g g h h h f f f
stars: 1
solution:
  objects: |
    . . . . . . * .
    . * . . . . . .
    . . . . . . . *
    . . . . . * . .
    . . * . . . . .
    . . . . * . . .
    * . . . . . . .
    . . . * . . . .
meta:
  difficulty: hard
  effort: 9627
---
format: 1
genre: star-battle
id: star-battle-hard-2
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
  a a a a a b b b c
  a a d d d b b c c
  a a d d d b b b c
  e e d d d d d f c
  e e d g f f f f c
  e g g g f f f h h
  g g g f f i i h h
  g g f f f i h h h
  g g g g i i i h h
stars: 2
solution:
  objects: |
    . . . * . . * . .
    . * . . . . . . *
    . . . . * . * . .
    * . * . . . . . .
    . . . . * . . . *
    * . * . . . . . .
    . . . . . * . * .
    . * . * . . . . .
    . . . . . * . * .
meta:
  difficulty: hard
  effort: 11547
---
format: 1
genre: star-battle
id: star-battle-expert-1
title: Expert 1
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
  a b b b b c c c c d
  a a a b b b c c c d
  a a a b b c c d c d
  a a a a c c c d d d
  e a a e c f d d g d
  e e e e f f f h g d
  i i e e j f j h g d
  i e e e j j j h g g
  i j j j j j h h h g
  i i i j j j j j h g
stars: 2
solution:
  objects: |
    . . * . . . * . . .
    . . . . * . . . . *
    . * . . . . . * . .
    . . . * . * . . . .
    * . . . . . . . * .
    . . . . * . * . . .
    * . * . . . . . . .
    . . . . . . . * . *
    . . . * . * . . . .
    . * . . . . . . * .
meta:
  difficulty: expert
  effort: 74922
---
format: 1
genre: star-battle
id: star-battle-expert-2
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
  a a a b b b b b b b
  a a a c b c b b b b
  d d d c c c e e b b
  d d d c c f e e e g
  d h d h c f f e g g
  d h h h c f f e g e
  h h h h h h f e g e
  h h h h h h h e e e
  h h h i i j j j j j
  h h i i i i i i i i
stars: 2
solution:
  objects: |
    . . * . . * . . . .
    * . . . . . . . . *
    . . . * . . . * . .
    . * . . . * . . . .
    . . . . . . . * . *
    * . . . * . . . . .
    . . . . . . * . * .
    . * . * . . . . . .
    . . . . . . * . * .
    . . * . * . . . . .
meta:
  difficulty: expert
  effort: 41257
