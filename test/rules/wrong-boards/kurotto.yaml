genre: kurotto
grid: |
  . . . . .
  0 . 4 . 3
  5 . . . .
  o . . . 5
  . . . . .
solution:
  shading: |
    . . . # #
    # . . . .
    . # # . #
    # # . # .
    . . # # #
meta:
  breaks:
    - circles
---
genre: kurotto
grid: |
  . . . . .
  0 . 4 . 3
  5 . . . .
  o . . . 5
  . . . . .
solution:
  shading: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
meta:
  breaks:
    - mass-sum
