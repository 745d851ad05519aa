genre: surveyors-heyawake
grid: |
  . . . . .
  . 2 . . .
  0 . . . .
  . . . 2 .
  . . . . 1
regions: |
  a a a a a
  b b a a b
  c b b b b
  c c d b b
  d d d d d
solution:
  shading: |
    . . . # #
    # . . # .
    . # . . .
    . . # . .
    . . . . .
meta:
  breaks:
    - apart
---
genre: surveyors-heyawake
grid: |
  1 . 0 0 . 1 .
  . . . . . . .
  1 . . . 3 . 1
  . . 1 2 . . .
  . 1 . 1 . . 2
  2 . 2 1 . . 1
  . 1 1 2 1 . 0
regions: |
  a a a a b b b
  a a a a b b b
  c c d e e e f
  c c d e e e f
  c c d g g g h
  c c d i j j h
  k k k i j j l
solution:
  shading: |
    # . . . . . .
    . . . . . # .
    # . # . . . #
    . . . # . # .
    . # . . # . .
    . . . # . . #
    # . . . # . .
meta:
  breaks:
    - white-connected
---
genre: surveyors-heyawake
grid: |
  . . . . .
  . 2 . . .
  0 . . . .
  . . . 2 .
  . . . . 1
regions: |
  a a a a a
  b b a a b
  c b b b b
  c c d b b
  d d d d d
solution:
  shading: |
    . . . . .
    . . . . .
    . . . . #
    . . . # .
    . # . . .
meta:
  breaks:
    - two-rooms
---
genre: surveyors-heyawake
grid: |
  . . . . .
  . 2 . . .
  0 . . . .
  . . . 2 .
  . . . . 1
regions: |
  a a a a a
  b b a a b
  c b b b b
  c c d b b
  d d d d d
solution:
  shading: |
    . . . . .
    . . . . #
    # . # . .
    . # . . .
    . . . # .
meta:
  breaks:
    - surveyors
