---
format: 1
genre: star-battle
id: star-battle-10x10-bench-1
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
  a b b b b c c c d d
  a a b c c c c c c d
  a a e f c c d d d d
  a a e f f c c c d d
  a a e f f f f c d g
  h a e f f f d d d g
  h a a i j j j i d g
  h h h i i i i i i g
  h h h i i i i i g g
  h h h h h i i i g g
stars: 2
solution:
  objects: |
    . * . * . . . . . .
    . . . . . * . * . .
    * . * . . . . . . .
    . . . . * . . . * .
    * . . . . . * . . .
    . . * . . . . . * .
    . . . . * . * . . .
    . * . . . . . . . *
    . . . . . * . * . .
    . . . * . . . . . *
meta:
  difficulty: medium
  effort: 548
---
format: 1
genre: star-battle
id: star-battle-10x10-bench-2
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
  a a a a a a a a a a
  a a a b a c c a d d
  b a b b e e c a d d
  b b b e e e c c f d
  b g b e f e f f f f
  g g b f f f f f h h
  g g f f i f f f f h
  g g g i i f f h f h
  g i i i j j f h h h
  g g g i i j j h h h
stars: 2
solution:
  objects: |
    . * . * . . . . . .
    . . . . . * . . * .
    * . * . . . . . . .
    . . . . . . . * . *
    . . . * . * . . . .
    . * . . . . . * . .
    . . . . * . . . . *
    * . . . . . * . . .
    . . * . * . . . . .
    . . . . . . * . * .
meta:
  difficulty: hard
  effort: 539
---
format: 1
genre: star-battle
id: star-battle-10x10-bench-3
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
  a a a b b c c c c c
  a b b b b b c d d d
  b b b b e e c c c d
  b b b b e e c f c c
  b b e e e e e f g g
  b b e e e e f f f g
  b b b h e e f i f g
  b h h h i i i i i g
  b j j j i i i i g g
  b j j i i i i i i i
stars: 2
solution:
  objects: |
    . . * . . * . . . .
    * . . . . . . * . .
    . . . . * . . . . *
    . . * . . . * . . .
    . . . . * . . . * .
    * . . . . . * . . .
    . . . * . . . . * .
    . * . . . * . . . .
    . . . * . . . . . *
    . * . . . . . * . .
meta:
  difficulty: hard
  effort: 492
