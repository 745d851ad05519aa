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
  a a b a c
  a d d c c
  a d d e c
  e e e e e
stars: 1
solution:
  objects: |
    * . . . .
    . . * . .
    . . . . *
    . * . . .
    . . . * .
meta:
  difficulty: easy
  effort: 17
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
  a a a a a a
  b c a a d a
  b c e a b b
  b b e e b b
  b b b b b b
  f f b b b b
stars: 1
solution:
  objects: |
    . . * . . .
    . . . . * .
    . * . . . .
    . . . * . .
    . . . . . *
    * . . . . .
meta:
  difficulty: easy
  effort: 26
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
  a a b b c c d
  a e b b c d d
  a c c c c d d
  a a a c d d d
  a a a f d d d
  a a a f f f d
  a a g g f f f
stars: 1
solution:
  objects: |
    . . . * . . .
    . * . . . . .
    . . . . * . .
    . . . . . . *
    * . . . . . .
    . . . . . * .
    . . * . . . .
meta:
  difficulty: easy
  effort: 38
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
  c a a a b b d
  c c a b b d d
  c c a a b b b
  e c c a f f f
  c c a a f f f
  c c a g g f f
stars: 1
solution:
  objects: |
    . . * . . . .
    . . . . . . *
    . * . . . . .
    . . . . * . .
    * . . . . . .
    . . . . . * .
    . . . * . . .
meta:
  difficulty: medium
  effort: 668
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
  a a b b b b c c
  d d d b b b b c
  d d e e e b c c
  d e e b b b e e
  d e e e e e e e
  d e e e e f f e
  d d g f f f h e
  d f f f f f h e
stars: 1
solution:
  objects: |
    . * . . . . . .
    . . . . * . . .
    . . . . . . . *
    * . . . . . . .
    . . . * . . . .
    . . . . . * . .
    . . * . . . . .
    . . . . . . * .
meta:
  difficulty: medium
  effort: 880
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
  a b a a a a a c
  a a a a a a a c
  d a a a a c c c
  d e e e f f g c
  d e e f f f g c
  e e e e f c c c
  e e h f f c c f
  e e h h f f f f
stars: 1
solution:
  objects: |
    . * . . . . . .
    . . . . * . . .
    * . . . . . . .
    . . . . . . * .
    . . * . . . . .
    . . . . . * . .
    . . . . . . . *
    . . . * . . . .
meta:
  difficulty: hard
  effort: 5968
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
  a a b b b b c c c
  a a d b b b c e c
  a a d e e e c e c
  a a d d d e e e c
  f a g g d h e e e
  f a g g h h e e e
  f g g h h h h h h
  f f g h g h i i i
  g g g g g i i i i
stars: 2
solution:
  objects: |
    . . . . . * . * .
    . * . * . . . . .
    . . . . . * . . *
    * . * . . . . . .
    . . . . * . . * .
    * . * . . . . . .
    . . . . * . * . .
    . * . . . . . . *
    . . . * . . * . .
meta:
  difficulty: hard
  effort: 6730
---
format: 1
genre: star-battle
id: star-battle-expert-1
title: Expert 1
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
  a a c b c c b
  a a c c c d d
  a e e c c d d
  a a e e f d d
  e e e f f g g
  e e f f f g g
stars: 1
solution:
  objects: |
    . . . * . . .
    * . . . . . .
    . . * . . . .
    . . . . . . *
    . . . . * . .
    . * . . . . .
    . . . . . * .
meta:
  difficulty: expert
  effort: 15042
---
format: 1
genre: star-battle
id: star-battle-expert-2
title: Expert 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a a a a b b
  c c d a d d b
  c d d d d e e
  c c c d e e e
  f d d d d d e
  f f d g d d d
  f f d g g d d
stars: 1
solution:
  objects: |
    . . * . . . .
    . . . . . . *
    * . . . . . .
    . . . . . * .
    . . . * . . .
    . * . . . . .
    . . . . * . .
meta:
  difficulty: expert
  effort: 10792
