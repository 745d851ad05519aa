idea: If two rows can have a value only in the same two columns, those columns have it nowhere else.
about:
  - Whichever way round the two rows place it, each column gets one. Rows and columns may change roles.
  - With two rows solvers call it an X-wing, with three a swordfish, and with four a jellyfish.
puzzle:
  genre: futoshiki
  grid: |
    . . . . .
    . 2 3 . 4
    . . . . .
    . 3 5 . 2
    . . . . .
pictures:
  - caption: The 1s of rows 2 and 4 are in columns 1 and 4, so no other cell of those columns is 1.
    look: [r2c1, r2c4, r4c1, r4c4]
    marks: { numbers: { no: [r1c1=1, r1c4=1, r3c1=1, r3c4=1, r5c1=1, r5c4=1] } }
