idea: A value that must be somewhere in a row, a column or a box, and fits only one of its cells, goes there.
about:
  - Choose a value, and strike out every cell that one of its copies sees. It does not matter what else the remaining cell could take.
  - Sudoku solvers call this a hidden single, and the search for one cross-hatching.
puzzle:
  genre: sudoku
  grid: |
    . . . . . .
    . . . . 1 .
    . 1 . . . .
    . . . . . .
    . . 1 . . .
    . . . . . .
pictures:
  - caption: The three 1s see every cell of the top left box but r1c1.
    look: [r1c1, r1c2, r1c3, r2c1, r2c2, r2c3]
    besides: [r2c5, r3c2, r5c3]
    marks: { numbers: { yes: [r1c1=1] } }
