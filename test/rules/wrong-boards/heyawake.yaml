genre: heyawake
grid: |
  . . . 0 .
  . . . . .
  . . . . .
  . 1 . . .
  1 . 0 . .
regions: |
  a b b c c
  a b b b c
  a a a a c
  a a a c c
  a a d d d
solution:
  shading: |
    . . # . .
    . . # . .
    . . . # .
    . . . . .
    . . . . .
meta:
  breaks:
    - apart
---
genre: heyawake
grid: |
  1 . 1 . .
  . . . . .
  1 . . . .
  1 . . . .
  . . . . .
regions: |
  a a b c c
  a a b c c
  d d b c c
  e f b c c
  g f h h h
solution:
  shading: |
    . . . # .
    # . # . .
    . # . . .
    # . . # .
    . . # . .
meta:
  breaks:
    - white-connected
---
genre: heyawake
grid: |
  . . . 0 .
  . . . . .
  . . . . .
  . 1 . . .
  1 . 0 . .
regions: |
  a b b c c
  a b b b c
  a a a a c
  a a a c c
  a a d d d
solution:
  shading: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . # . . .
meta:
  breaks:
    - two-rooms
---
genre: heyawake
grid: |
  . . . 0 .
  . . . . .
  . . . . .
  . 1 . . .
  1 . 0 . .
regions: |
  a b b c c
  a b b b c
  a a a a c
  a a a c c
  a a d d d
solution:
  shading: |
    . . . # .
    . . # . .
    . . . . .
    . . . # .
    . . . . .
meta:
  breaks:
    - room-count
