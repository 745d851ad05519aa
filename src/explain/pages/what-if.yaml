idea: If supposing a mark leads to a broken rule, its opposite is true.
about:
  - Hints fall back on this where no other technique gives a step. They go through the forced moves one by one, as far as the rule that breaks. One of those moves may need a what-if of its own.
  - Solvers call it proof by contradiction, look-ahead or a forcing chain, and a long one bifurcation.
puzzle:
  genre: akari
  grid: |
    . . . .
    . . . .
    1 1 . .
    . . . .
pictures:
  - caption: Suppose a lamp at r2c3. It lights r2c1, r2c2 and r3c3.
    look: [r2c3]
    marks: { objects: { yes: [r2c3], no: [r2c1, r2c2, r3c3] } }
  - caption: Then each 1 has its lamp below it, and those two light each other.
    breach: [r4c1, r4c2]
    marks: { objects: { yes: [r2c3, r4c1, r4c2], no: [r2c1, r2c2, r3c3] } }
  - caption: So r2c3 has no lamp.
    look: [r2c3]
    marks: { objects: { no: [r2c3] } }
