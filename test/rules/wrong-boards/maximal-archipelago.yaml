genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . . . . .
    . # . . #
    . . # . .
    . . . # .
    . # . . #
meta:
  breaks:
    - crosses
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . # . . .
    . . . . #
    . . # . .
    # . # . #
    # # . . .
meta:
  breaks:
    - apart
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . # . . .
    . . . . #
    . . . # .
    # . # . .
    . # . # .
meta:
  breaks:
    - white-connected
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . # . . .
    . . . . .
    . . . . #
    . . . . .
    . # . . .
meta:
  breaks:
    - maximal
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . . . # .
    # . . . .
    . . . # .
    . . # . .
    # . . # .
meta:
  breaks:
    - line-count
