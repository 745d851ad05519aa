genre: no-touch-nurikabe
grid: |
  . 4 . . .
  . . . 4 .
  . . . . .
  . . 2 . .
  . . . . .
solution:
  shading: |
    . . # . .
    . . # . .
    # # # # #
    . # . . #
    . # # # #
meta:
  breaks:
    - one-clue
---
genre: no-touch-nurikabe
grid: |
  1 . . . 2
  . . 2 . .
  2 . . . .
  . . . . 2
  . . 1 . .
solution:
  shading: |
    . # # # .
    # # . # .
    . # . # #
    . # # # .
    . # . # .
meta:
  breaks:
    - size
---
genre: no-touch-nurikabe
grid: |
  . 4 . . .
  . . . 4 .
  . . . . .
  . . 2 . .
  . . . . .
solution:
  shading: |
    . . # # .
    . . # . .
    # # # # #
    # . . . .
    # . . # .
meta:
  breaks:
    - connected
    - size
---
genre: no-touch-nurikabe
grid: |
  1 . . . 2
  . . 2 . .
  2 . . . .
  . . . . 2
  . . 1 . .
solution:
  shading: |
    . # . # .
    # # . # .
    . # # # #
    . # # # .
    # # . # .
meta:
  breaks:
    - no-2x2
---
genre: no-touch-nurikabe
grid: |
  1 . . . 2
  . . 2 . .
  2 . . . .
  . . . . 2
  . . 1 . .
solution:
  shading: |
    . # # . .
    # # . # #
    . # . # .
    . # # # .
    # # . # #
meta:
  breaks:
    - no-touch
