idea: A loop leaves any part of the grid as often as it enters it.
about:
  - So it crosses the outline of that part an even number of times. Find an outline with just one open place, and count the lines that cross it. If they are odd the place has a line, and if they are even it has none.
  - Solvers call this a parity argument, or counting the loose ends in an area.
puzzle:
  genre: masyu
  grid: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
  progress: { lines: { yes: [r2c3 r2c4], no: [r1c3 r1c4, r3c3 r3c4, r5c3 r5c4] } }
pictures:
  - caption: The loop leaves the left half in row 2, and can only come back in row 4.
    look: [r1c1, r1c2, r1c3, r2c1, r2c2, r2c3, r3c1, r3c2, r3c3, r4c1, r4c2, r4c3, r5c1, r5c2, r5c3]
    marks: { lines: { yes: [r4c3 r4c4] } }
