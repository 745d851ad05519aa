idea: Whatever would join two groups that must stay apart is ruled out.
about:
  - Look for a cell that touches two islands, or a side between two regions with different numbers. In Nurikabe, clues that are two cells apart, or that touch at a corner, give the first shaded cells.
puzzle:
  genre: nurikabe
  grid: |
    . . . . .
    . 4 . 5 .
    . . . . .
    . . . . .
pictures:
  - caption: An island has just one clue, so the cell between the 4 and the 5 is shaded.
    look: [r2c2, r2c4]
    marks: { shading: { yes: [r2c3] } }
