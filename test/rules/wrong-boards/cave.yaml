genre: cave
grid: |
  . . . . .
  7 4 4 . .
  . . . 3 3
  4 . . . .
  4 . . . .
solution:
  shading: |
    # # # # #
    . . . . #
    . # # . #
    . # # . .
    . # # # #
meta:
  breaks:
    - clear-clues
---
genre: cave
grid: |
  . . . . .
  7 4 4 . .
  . . . 3 3
  4 . . . .
  4 . . . .
solution:
  shading: |
    # # # # #
    . . . . #
    . # # . .
    . # . # .
    . # # # #
meta:
  breaks:
    - white-connected
---
genre: cave
grid: |
  . . . . .
  7 4 . . .
  . . . 3 .
  4 . . . .
  4 . . . .
solution:
  shading: |
    # # . # #
    . . . . #
    . # # . .
    . # . # .
    . # . . .
meta:
  breaks:
    - reach-rim
---
genre: cave
grid: |
  . . . . .
  7 4 4 . .
  . . . 3 3
  4 . . . .
  4 . . . .
solution:
  shading: |
    # . # # #
    . . . . #
    . # # . .
    . # # # #
    . # # # #
meta:
  breaks:
    - sight
