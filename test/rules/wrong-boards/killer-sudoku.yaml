genre: killer-sudoku
grid: |
  7 8 . .
  . . 5 .
  3 . 4 6
  7 . . .
regions: |
  a b b b
  a a c c
  d d e f
  g g e f
solution:
  numbers: |
    2 3 4 1
    1 4 2 3
    2 1 3 4
    4 3 1 2
meta:
  breaks:
    - latin
---
genre: killer-sudoku
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
regions: |
  a a b b
  c d d e
  c d f e
  g g f h
solution:
  numbers: |
    3 4 1 2
    2 3 4 1
    1 2 3 4
    4 1 2 3
meta:
  breaks:
    - boxes
---
genre: killer-sudoku
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
regions: |
  a a b b
  c d d e
  c d f e
  g g f h
solution:
  numbers: |
    4 3 2 1
    2 1 4 3
    3 4 1 2
    1 2 3 4
meta:
  breaks:
    - cages
---
genre: killer-sudoku
grid: |
  7 8 . .
  . . 5 .
  3 . 4 6
  7 . . .
regions: |
  a b b b
  a a c c
  d d e f
  g g e f
solution:
  numbers: |
    2 1 4 3
    4 3 2 1
    1 2 3 4
    3 4 1 2
meta:
  breaks:
    - cage-sum
