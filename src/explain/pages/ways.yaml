idea: What all the ways to fill a clue, a room or a line have in common is certain.
about:
  - List the ways, drop any that break a rule nearby, and mark what the rest agree on. A hint shows them one at a time.
  - Many known patterns are this technique learnt by heart, such as adjacent and diagonal 3s in Slitherlink, the overlap of a long run in a Nonogram, the combinations of a Kakuro sum, and tight rooms in Heyawake.
puzzle:
  genre: tapa
  grid: |
    . . 4 . .
    . . . . .
    . . . . .
pictures:
  - caption: The run of 4 starts on the left,
    look: [r1c3]
    marks: { shading: { yes: [r1c2, r2c2, r2c3, r2c4], no: [r1c4] } }
  - caption: or it ends on the right.
    look: [r1c3]
    marks: { shading: { yes: [r1c4, r2c2, r2c3, r2c4], no: [r1c2] } }
  - caption: Both ways shade the three cells below.
    look: [r1c3]
    marks: { shading: { yes: [r2c2, r2c3, r2c4] } }
