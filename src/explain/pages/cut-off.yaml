idea: Where cells must all be connected, none of them can lie in a part that is walled off.
about:
  - Look for pockets along the rim, and behind diagonal chains of cells, which are walls too. If the connected cells have to be somewhere outside a pocket, there are none inside it.
puzzle:
  genre: cave
  grid: |
    . . . . .
    . . . . .
    . . . . 4
    . . . . .
  progress: { shading: { yes: [r1c3, r2c1, r2c2] } }
pictures:
  - caption: The cave is one piece, and holds the 4. It cannot get to the two cells in the corner, so they are shaded.
    look: [r1c1, r1c2]
    marks: { shading: { yes: [r1c1, r1c2] } }
