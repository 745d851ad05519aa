genre: nurikabe
grid: |
  . . . . .
  . . . . .
  . . 1 . .
  . 7 . . .
  . . . 5 .
solution:
  shading: |
    . # . # #
    . # # # .
    . # . # .
    . . # # .
    . . # . .
meta:
  breaks:
    - one-clue
---
genre: nurikabe
grid: |
  . 2 . . 3
  . . . . .
  4 . . 1 .
  . . . . .
  . . 1 . 1
solution:
  shading: |
    . . . # .
    # # # # #
    . . # . #
    # # # # #
    # . . # .
meta:
  breaks:
    - size
---
genre: nurikabe
grid: |
  . 2 . . 3
  . . . . .
  4 . . 1 .
  . . . . .
  . . 1 . 1
solution:
  shading: |
    . . # . .
    # # # # .
    . . # . #
    . . # # #
    # # . # .
meta:
  breaks:
    - connected
---
genre: nurikabe
grid: |
  . . . . .
  . . . . .
  . . 1 . .
  . 7 . . .
  . . . 5 .
solution:
  shading: |
    . . # # #
    . # # # .
    . # . # .
    . . # # .
    . # # . .
meta:
  breaks:
    - no-2x2
