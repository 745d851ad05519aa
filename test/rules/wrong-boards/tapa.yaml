genre: tapa
grid: |
  3 . . ? .
  . . . . .
  . . . 0 .
  4 . . 0 .
  . . . . .
solution:
  shading: |
    . # # # .
    # # . . .
    . # . . .
    . # . . .
    # # . . .
meta:
  breaks:
    - clear-clues
---
genre: tapa
grid: |
  3 . . ? .
  . . . . .
  . . . 0 .
  4 . . 0 .
  . . . . .
solution:
  shading: |
    . # . . #
    # # . . .
    . # . . .
    . # . . .
    # # . . .
meta:
  breaks:
    - connected
---
genre: tapa
grid: |
  3 . . ? .
  . . . . .
  . . . 0 .
  4 . . 0 .
  . . . . .
solution:
  shading: |
    . # # . .
    # # . . .
    # # . . .
    . # . . .
    . # . . .
meta:
  breaks:
    - no-2x2
---
genre: tapa
grid: |
  3 . . ? .
  . . . . .
  . . . 0 .
  4 . . 0 .
  . . . . .
solution:
  shading: |
    . # . . #
    # # # # #
    . # . . .
    . # . . .
    # # . . .
meta:
  breaks:
    - ring
---
# Three cells, but in two runs.
genre: tapa
grid: |
  . . .
  . 3 .
  . . .
solution:
  shading: |
    # # .
    . . .
    . # .
meta:
  breaks:
    - connected
    - ring
