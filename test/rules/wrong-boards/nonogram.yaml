genre: nonogram
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
top: 1 4 2/1 4 1
left: 1 3 2/2 1/1 3
solution:
  shading: |
    . . . . #
    # # # # #
    # # # # #
    # # # # #
    # # # # #
meta:
  breaks:
    - runs
---
# The right runs in the wrong order.
genre: nonogram
grid: |
  . . . .
left: 1/2
solution:
  shading: |
    # # . #
meta:
  breaks:
    - runs
