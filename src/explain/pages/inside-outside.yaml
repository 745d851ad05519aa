idea: Each line of a loop has the inside on one side and the outside on the other.
about:
  - Start beyond the rim, which is outside, and walk in over sides that are settled. A line changes the side that you are on, and a cross does not. Two neighbours have a line between them just when one is inside and the other is not.
  - Slitherlink solvers often shade the inside to keep track, and call that colouring.
puzzle:
  genre: slitherlink
  grid: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  progress: { lines: { yes: ["2,1 3,1"], no: ["2,0 3,0", "2,2 3,2", "2,4 3,4", "2,5 3,5"] } }
pictures:
  - caption: Coming from the left, r3c3 is inside. Coming from the right, r3c4 is outside. So a line parts them.
    look: [r3c2, r3c3]
    besides: [r3c1, r3c4, r3c5]
    marks: { lines: { yes: ["2,3 3,3"] } }
