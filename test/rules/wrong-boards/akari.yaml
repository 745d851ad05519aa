genre: akari
grid: |
  . . 0 . #
  2 . . . .
  0 . . . .
  . . . 2 .
  . . . . .
solution:
  objects: |
    * . . . .
    . * . . .
    . . . . *
    . . * . .
    . . . * .
meta:
  breaks:
    - lit
---
genre: akari
grid: |
  . . 0 . #
  2 . . . .
  0 . . . .
  . . . 2 .
  . . . . .
solution:
  objects: |
    * . . . .
    . * . . .
    . . . * .
    . . . . .
    * . * * *
meta:
  breaks:
    - unlit-lamps
---
genre: akari
grid: |
  . . 0 . #
  2 . . . .
  0 . . . .
  . . . 2 .
  . . . . .
solution:
  objects: |
    * . . . .
    . . . * .
    . . . . *
    . . * . .
    . . . * .
meta:
  breaks:
    - lamp-count
