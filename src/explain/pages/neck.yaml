idea: The area of a room with one way out tells whether a region reaches through that way.
about:
  - It applies where all regions have one size. Divide the cells of the room by that size. If some are left over, their region passes through the neck. If none are, the neck is a border.
puzzle:
  genre: heteromino
  grid: |
    . . . . # . . .
    . . # . . . . .
    . . . . # . . .
pictures:
  - caption: Regions of 3 leave one of the room's 10 cells over, so r2c5 is joined to r2c4.
    look: [r1c6, r1c7, r1c8, r2c5, r2c6, r2c7, r2c8, r3c6, r3c7, r3c8]
    marks: { regions: { no: ["1,4 2,4"] } }
