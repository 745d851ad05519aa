genre: nurimisaki
grid: |
  . 4 . . .
  . . . 2 .
  . . . . .
  . . . . .
  o . 2 . .
solution:
  shading: |
    # . # # #
    # . # . .
    # . # # .
    . . # . .
    . # . . #
meta:
  breaks:
    - white-connected
---
genre: nurimisaki
grid: |
  . . .
  . . .
  . . .
solution:
  shading: |
    # # #
    . # #
    # # #
meta:
  breaks:
    - no-2x2
---
genre: nurimisaki
grid: |
  . 4 . . .
  . . . 2 .
  . . . . .
  . . . . .
  o . 2 . .
solution:
  shading: |
    # . # # #
    # . # . .
    . . # # .
    . . . . .
    . # . # #
meta:
  breaks:
    - no-white-2x2
---
genre: nurimisaki
grid: |
  . 4 . . .
  . . . 2 .
  . . . . .
  . . . . .
  o . 2 . .
solution:
  shading: |
    # . # # #
    . . # . .
    # . # # .
    . . . . .
    . # . # #
meta:
  breaks:
    - capes
---
genre: nurimisaki
grid: |
  . 4 . . .
  . . . 2 .
  . . . . .
  . . . . .
  o . 2 . .
solution:
  shading: |
    # . # # #
    # . # . #
    # . . . #
    . . # . #
    . # . . #
meta:
  breaks:
    - sight
---
# A circle with two unshaded neighbours.
genre: nurimisaki
grid: |
  o o o
solution:
  shading: |
    . . .
meta:
  breaks:
    - capes
