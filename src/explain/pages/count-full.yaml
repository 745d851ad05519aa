idea: A count that has all that it may have takes no more.
about:
  - It applies to whatever a rule counts, such as the mines round a number, the sides of a cell or the stars in a row. Once the number is reached, rule out every place that is still open.
  - A 0 is full from the start.
puzzle:
  genre: minesweeper
  grid: |
    . . . . . .
    . 2 . . . .
    . . . . . 1
  progress: { objects: { yes: [r1c1, r2c3] } }
pictures:
  - caption: The 2 has both its mines, so its other six neighbours have none.
    look: [r2c2]
    marks: { objects: { no: [r1c2, r1c3, r2c1, r3c1, r3c2, r3c3] } }
