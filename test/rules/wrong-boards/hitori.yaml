genre: hitori
grid: |
  5 2 3 4 3
  3 4 4 1 2
  5 1 2 3 4
  2 3 4 4 3
  3 5 1 2 3
solution:
  shading: |
    . . . . #
    . . # . .
    # . . . .
    . . . # #
    # . . . .
meta:
  breaks:
    - apart
---
genre: hitori
grid: |
  5 2 3 4 3
  3 4 4 1 2
  5 1 2 3 4
  2 3 4 4 3
  3 5 1 2 3
solution:
  shading: |
    . . . . #
    . . # . .
    # . . . .
    . # . # .
    # . . . #
meta:
  breaks:
    - white-connected
---
genre: hitori
grid: |
  5 2 3 4 3
  3 4 4 1 2
  5 1 2 3 4
  2 3 4 4 3
  3 5 1 2 3
solution:
  shading: |
    . . . . #
    . . # . .
    # . . # .
    . . # . #
    # . . . .
meta:
  breaks:
    - no-repeats
