idea: When the places of one count lie among those of another, the other's remaining places hold the difference.
about:
  - If the difference is nothing, those places are ruled out. If it is as many as they are, all are needed.
  - Sudoku solvers call it pointing when a box confines a value to one line, and claiming when a line confines it to one box. In Minesweeper it gives the 1-1 and 1-2 patterns.
  - Totals work alike. In Killer Sudoku, a row's total less the cages within it is left for the row's other cells.
puzzle:
  genre: sudoku
  grid: |
    . . . . . .
    2 3 . . . .
    . . . . . .
    . . 1 . . .
    . . . . . .
    . . . . . .
pictures:
  - caption: The 1 of the top left box is at r1c1 or r1c2. It is the 1 of row 1 too, so the rest of that row has none.
    look: [r1c1, r1c2]
    besides: [r4c3]
    marks: { numbers: { no: [r1c4=1, r1c5=1, r1c6=1] } }
