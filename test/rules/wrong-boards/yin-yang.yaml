genre: yin-yang
grid: |
  . . . . w
  . . . . b
  . . . w .
  w . w . b
  . . . . w
solution:
  shading: |
    . . . . .
    . # # # #
    . . . . #
    . # # . #
    . . # # #
meta:
  breaks:
    - givens
---
genre: yin-yang
grid: |
  . . . . w
  . . . . b
  . . . w .
  w . w . b
  . . . . w
solution:
  shading: |
    . . . . .
    . # . # #
    . # . . #
    . # . # #
    # # . . .
meta:
  breaks:
    - connected
---
genre: yin-yang
grid: |
  . . . . w
  . . . . b
  . . . w .
  w . w . b
  . . . . w
solution:
  shading: |
    . . . . .
    . # . # #
    . # . . #
    . # . # #
    . # # # .
meta:
  breaks:
    - white-connected
---
genre: yin-yang
grid: |
  . . . . w
  . . . . b
  . . . . .
  w . w . .
  . . . . w
solution:
  shading: |
    . . . . .
    . # . # #
    . # # # #
    . # . # .
    . . . . .
meta:
  breaks:
    - no-2x2
---
genre: yin-yang
grid: |
  . . . . w
  . . . . b
  . . . w .
  w . w . b
  . . . . w
solution:
  shading: |
    . . . . .
    . # # # #
    . # . . #
    . . . # #
    . . . . .
meta:
  breaks:
    - no-white-2x2
---
# A black stone turned white.
genre: yin-yang
grid: |
  b .
solution:
  shading: |
    . #
meta:
  breaks:
    - givens
