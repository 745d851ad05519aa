idea: A group that has reached its size is closed off all round.
about:
  - It applies to islands, regions and other groups whose size a clue or a rule limits. It also keeps out a neighbour that would bring too many cells with it.
puzzle:
  genre: fillomino
  grid: |
    . . . . .
    . 2 2 . .
    . . . . .
  progress: { regions: { no: ["1,2 2,2"] } }
pictures:
  - caption: The two 2s are a whole region, so a border runs all round them.
    look: [r2c2, r2c3]
    marks: { regions: { yes: ["1,1 1,2", "1,2 1,3", "1,1 2,1", "2,1 2,2", "1,3 2,3", "2,2 2,3"] } }
