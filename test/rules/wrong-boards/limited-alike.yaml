genre: limited-alike
grid: |
  1 . . . 3
  . . . . .
  . 5 . . .
  . . 4 . .
  . . . . .
regions: |
  a a b b c
  a a a c c
  a d d c c
  a d e e c
  d d e e e
solution:
  shading: |
    . . # # .
    . . . # #
    # # # . #
    . # . # .
    # # # # #
meta:
  breaks:
    - connected
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . # # #
    . # # # # .
    # . # . # #
    # # . . # #
    # # # . . #
    # . # # # #
meta:
  breaks:
    - no-2x2
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    # # . # # #
    . # # # . .
    . # . # # #
    # # . . . #
    # . # . . #
    # # # # # #
meta:
  breaks:
    - no-cycle
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . . . .
    . . . . . .
    . . . . . .
    # . # # . .
    # . # . # .
    # # # # # #
meta:
  breaks:
    - area-filled
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . # # #
    # # # . . #
    # . # # # #
    . # . # . #
    # # # . . #
    # . # # # #
meta:
  breaks:
    - area-connected
---
genre: limited-alike
grid: |
  1 . . . 3
  . . . . .
  . 5 . . .
  . . 4 . .
  . . . . .
regions: |
  a a b b c
  a a a c c
  a d d c c
  a d e e c
  d d e e e
solution:
  shading: |
    . . . # .
    . # # # .
    . # . # #
    . # . . #
    . # # # .
meta:
  breaks:
    - area-count
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . # # #
    . # # # . .
    . # . # # #
    # # . . # .
    # . # . . #
    # # # # # #
meta:
  breaks:
    - neighbour-counts
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . . . #
    . . # # # #
    . # # . . #
    . # . . # #
    # # . . . #
    # . . # # #
meta:
  breaks:
    - count-limit
