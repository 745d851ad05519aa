genre: litsalike
grid: |
  5 . . . .
  . . . . .
  . . . 6 .
  . . . . .
  2 . . . .
regions: |
  a a a a b
  c c a b b
  c c c d b
  c d d d d
  e e e e d
solution:
  shading: |
    # # # # .
    # . # . #
    # # . # .
    . # # # #
    # # . . #
meta:
  breaks:
    - connected
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # . # # . #
    # . # # # #
    # # # . # #
    # . . . . #
    # # . # # #
    . # . # . #
meta:
  breaks:
    - no-2x2
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # # # . # #
    # . # # # .
    # # # . # #
    # . . . . #
    # # . # # #
    . # . # . #
meta:
  breaks:
    - no-cycle
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    . . . . # #
    . . . # # .
    . # # . # #
    # . # . . #
    # # # # # #
    . # . # . #
meta:
  breaks:
    - area-filled
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # # # . # #
    # . # # # .
    # . . . # #
    # . . # . #
    . # . # # #
    # # # # . #
meta:
  breaks:
    - area-connected
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # # # # # .
    . . # . # .
    . # # . # #
    # . # # . #
    # # # . # #
    . # . # # .
meta:
  breaks:
    - area-count
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # . . . # #
    # . # # # .
    # # # . # #
    # . . . . #
    # # . # # #
    # . . . . #
meta:
  breaks:
    - distinct-shapes
