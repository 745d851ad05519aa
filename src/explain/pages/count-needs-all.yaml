idea: A count that lacks as many as it has open places needs them all.
about:
  - Take what a clue has from what it asks for, and compare that with the places that are still open. Clues at the rim and in corners are the first to try, since they have fewer places.
puzzle:
  genre: akari
  grid: |
    . . 3 . .
    . . . . .
    . . . . .
pictures:
  - caption: The 3 has just three cells beside it, so each has a lamp.
    look: [r1c3]
    marks: { objects: { yes: [r1c2, r1c4, r2c3] } }
