genre: norinori
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b b c c d
  a a b d d d
  a d d d d e
  a a a d d e
  a a a d d f
  a a a d f f
solution:
  shading: |
    # # . # # .
    . . . . . #
    # # . . . #
    . . . . . .
    . . . . . .
    . . . . # #
meta:
  breaks:
    - per-area
---
genre: norinori
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b b c c d
  a a b d d d
  a d d d d e
  a a a d d e
  a a a d d f
  a a a d f f
solution:
  shading: |
    . # . # # .
    . . # . # .
    . . . . . #
    . # # . . #
    . . . . . #
    . . . # # .
meta:
  breaks:
    - dominoes
