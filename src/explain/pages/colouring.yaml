idea: On a chessboard, every domino covers one dark cell and one light cell.
about:
  - Colour a part of the grid like that, and count. If some dark cells have only as many light neighbours as they are themselves, they need them all, and none of those can pair with another cell.
  - Solvers call it a checkerboard argument, or parity.
puzzle:
  genre: bricklayer
  grid: |
    . . # . . .
    . . # . . .
    . . . . . .
    . . . . # #
pictures:
  - caption: The four cells with solid outlines need all four dotted ones. So neither r2c4 nor r3c5 makes a brick with r3c4.
    look: [r1c4, r1c6, r2c5, r3c6]
    besides: [r1c5, r2c4, r2c6, r3c5]
    marks: { regions: { yes: ["2,3 2,4", "2,4 3,4"] } }
