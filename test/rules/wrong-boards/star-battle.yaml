genre: star-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a b b b
  a a a b b
  a a a b c
  d d d c c
  d d d e e
stars: 1
solution:
  objects: |
    . * . . *
    . . . . .
    . . * . .
    * . . . .
    . . . * .
meta:
  breaks:
    - quota
---
genre: star-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a b b b
  a a a b b
  a a a b c
  d d d c c
  d d d e e
stars: 1
solution:
  objects: |
    . . * . .
    . * . . .
    . . . . *
    * . . . .
    . . . * .
meta:
  breaks:
    - no-touch
---
# Only the areas are wrong.
genre: star-battle
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
regions: |
  a a a a
  b b b a
  c c c c
  d d d d
stars: 1
solution:
  objects: |
    . * . .
    . . . *
    * . . .
    . . * .
meta:
  breaks:
    - quota
---
# Only the columns are wrong.
genre: star-battle
grid: |
  . . .
  . . .
  . . .
regions: |
  a a a
  b b b
  c c c
stars: 1
solution:
  objects: |
    * . .
    . . *
    * . .
meta:
  breaks:
    - quota
