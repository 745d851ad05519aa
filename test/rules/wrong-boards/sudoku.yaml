genre: sudoku
grid: |
  . . 2 .
  . . . 1
  . . . .
  . 2 4 .
solution:
  numbers: |
    1 3 2 4
    4 2 3 1
    2 4 1 3
    3 1 4 2
meta:
  breaks:
    - givens
---
genre: sudoku
grid: |
  . . 2 .
  . . . 1
  . . . .
  . 2 4 .
solution:
  numbers: |
    3 4 2 4
    2 1 3 1
    4 3 1 2
    1 2 4 3
meta:
  breaks:
    - latin
---
genre: sudoku
grid: |
  . . 2 .
  . . . 1
  . . . .
  . 2 . .
solution:
  numbers: |
    4 1 2 3
    2 4 3 1
    1 3 4 2
    3 2 1 4
meta:
  breaks:
    - boxes
