idea: Where the solutions are images of each other and any of them counts, you may choose.
about:
  - It applies only in a genre that allows for a symmetry, such as Almost-Unique Heteromino. Nothing can force a mark in which the images differ, so the hint picks one, and the later steps follow from it.
puzzle:
  genre: almost-unique-heteromino
  grid: |
    . . .
    . . .
  symmetry: left-right
  progress: { regions: { yes: ["1,1 1,2"], no: ["1,0 1,1", "1,2 1,3"] } }
pictures:
  - caption: r1c2 goes with the left region or with the right one, and each is the mirror image of the other. Choose the left.
    look: [r1c2]
    marks: { regions: { yes: ["0,2 1,2"] } }
