genre: aqre
grid: |
  . . 1 . .
  . . . . .
  . . . . .
  . . 6 . .
  . 4 . . .
regions: |
  a a a a a
  b a a c c
  b b b c c
  b d b d c
  b d d d c
solution:
  shading: |
    . . . # .
    # . . # #
    # # # . .
    # # # . .
    . # # # .
meta:
  breaks:
    - connected
---
genre: aqre
grid: |
  . . 1 . .
  . . . . .
  . . . . .
  . . 6 . .
  . 4 . . .
regions: |
  a a a a a
  b a a c c
  b b b c c
  b d b d c
  b d d d c
solution:
  shading: |
    . . . # .
    . . . # #
    # # # . #
    # . # # #
    # # . . .
meta:
  breaks:
    - area-count
---
genre: aqre
grid: |
  . . 1 . .
  . . . . .
  . . . . .
  . . 6 . .
  . 4 . . .
regions: |
  a a a a a
  b a a c c
  b b b c c
  b d b d c
  b d d d c
solution:
  shading: |
    . . . # .
    . . . # #
    # # # . #
    # . # # #
    # # # # .
meta:
  breaks:
    - shaded-runs
---
genre: aqre
grid: |
  . . 1 . .
  . . . . .
  . . . . .
  . . 6 . .
  . 4 . . .
regions: |
  a a a a a
  b a a c c
  b b b c c
  b d b d c
  b d d d c
solution:
  shading: |
    . . . . .
    # # . . .
    # # # . .
    # . # # #
    . # # # .
meta:
  breaks:
    - unshaded-runs
