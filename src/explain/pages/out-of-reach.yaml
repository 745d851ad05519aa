idea: A cell that no group can stretch to belongs to none.
about:
  - Count the steps from each clue, going round whatever is in the way. A group of 3 gets at most two steps from its clue. Corners, and the gaps between small clues, are the places to try.
  - Nurikabe solvers call such cells unreachable.
puzzle:
  genre: nurikabe
  grid: |
    . . . . .
    . 3 . . .
    . . . . .
    . . . 3 .
pictures:
  - caption: Four cells are more than two steps from both 3s, so they are shaded.
    look: [r2c2, r4c4]
    marks: { shading: { yes: [r1c4, r1c5, r2c5, r4c1] } }
