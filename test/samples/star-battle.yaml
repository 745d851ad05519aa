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
