genre: kurodoko
grid: |
  . . 6 . .
  . 8 . 9 8
  . 5 . . .
  . . . . .
  . . . 6 .
solution:
  shading: |
    . . # . .
    . . . . .
    . . # . .
    . . . . .
    . # . . #
meta:
  breaks:
    - clear-clues
---
genre: kurodoko
grid: |
  . . 6 . .
  . 8 . 9 8
  . 5 . . .
  . . . . .
  . . . 6 .
solution:
  shading: |
    . . . . .
    . . . . .
    . . # . .
    . . . . .
    # # . . #
meta:
  breaks:
    - apart
---
genre: kurodoko
grid: |
  . . 6 . .
  . 8 . 9 8
  . 5 . . .
  . . . . .
  . . . 6 .
solution:
  shading: |
    . . . . .
    . . . . .
    . . # . .
    # . . . .
    . # . . #
meta:
  breaks:
    - white-connected
---
genre: kurodoko
grid: |
  . . 6 . .
  . 8 . 9 8
  . 5 . . .
  . . . . .
  . . . 6 .
solution:
  shading: |
    . # . . #
    . . . . .
    . . # . .
    . . . . .
    # . # . .
meta:
  breaks:
    - sight
