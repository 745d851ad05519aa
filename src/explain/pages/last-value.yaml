idea: A cell in which all values but one are ruled out takes that one.
about:
  - Choose a cell, and go through the values. Cells where a crowded row meets a crowded column are the likeliest, and candidates show them at a glance.
  - Sudoku solvers call this a naked single.
puzzle:
  genre: futoshiki
  grid: |
    . . 1 . 2
    . . . . .
    3 . . . .
    . . . . .
    4 . . . .
pictures:
  - caption: The row of r1c1 has 1 and 2, and its column has 3 and 4. That leaves 5.
    look: [r1c1]
    besides: [r1c3, r1c5, r3c1, r5c1]
    marks: { numbers: { yes: [r1c1=5] } }
