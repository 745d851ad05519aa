idea: Two cells of a row that can take only the same two values use those values up.
about:
  - The same holds in a column or a box, and for three cells with three values, or four with four. Solvers call these naked pairs, triples and quads.
  - It works the other way round too. If two values fit only the same two cells, those cells take nothing else. That is a hidden pair.
puzzle:
  genre: futoshiki
  grid: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  progress: { numbers: { no: [r2c1=3, r2c1=4, r2c1=5, r2c4=3, r2c4=4, r2c4=5] } }
pictures:
  - caption: One of these two cells is 1 and the other is 2, so no other cell of row 2 is either.
    look: [r2c1, r2c4]
    marks: { numbers: { no: [r2c2=1, r2c2=2, r2c3=1, r2c3=2, r2c5=1, r2c5=2] } }
