genre: lits
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b b b b c
  a a d b b c
  a d d d b c
  e d d d c c
  e d e c c f
  e e e f f f
solution:
  shading: |
    # . . # # #
    # # # . . #
    # . . # # #
    # # # # . #
    . . # . . #
    . # # # . .
meta:
  breaks:
    - tetrominoes
---
genre: lits
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b b b b c
  a a d b b c
  a d d d b c
  e d d d c c
  e d e c c f
  e e e f f f
solution:
  shading: |
    # . # # . #
    # # . # # #
    # . # . . #
    # # # # . #
    # . . . . #
    # # . # # #
meta:
  breaks:
    - connected
---
genre: lits
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b b b b c
  a a d b b c
  a d d d b c
  e d d d c c
  e d e c c f
  e e e f f f
solution:
  shading: |
    # . # # . #
    # # . # # #
    # # # # . #
    # . . # . #
    # . . . . #
    # # . # # #
meta:
  breaks:
    - no-2x2
---
genre: lits
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b b b b c
  a a d b b c
  a d d d b c
  e d d d c c
  e d e c c f
  e e e f f f
solution:
  shading: |
    # . # # . .
    # # . # # #
    # . # . . #
    # # # # # #
    # . . . . #
    # # . # # #
meta:
  breaks:
    - shapes-differ
---
# Four cells in two pieces, which another area joins.
genre: lits
grid: |
  . . . . .
  . . . . .
regions: |
  a a a a a
  b b b b b
solution:
  shading: |
    # # . # #
    . # # # .
meta:
  breaks:
    - tetrominoes
---
# Mirror images.
genre: lits
grid: |
  . . . . . .
  . . . . . .
regions: |
  a a a b b b
  a a a b b b
solution:
  shading: |
    # # # # # #
    # . . . . #
meta:
  breaks:
    - shapes-differ
