idea: A single loop cannot close while something is left outside it.
about:
  - When the two ends of one line come close, see whether another line, or a clue that still needs one, lies elsewhere. If so, the ends must not meet yet.
  - Solvers speak of avoiding a small loop, or a premature one.
puzzle:
  genre: slitherlink
  grid: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  progress: { lines: { yes: ["1,1 1,2", "1,1 2,1", "2,1 3,1", "3,1 3,2", "2,2 3,2", "1,4 2,4"] } }
pictures:
  - caption: Closing the gap would leave out the line on the right.
    look: ["1,2", "2,2", "1,4 2,4"]
    marks: { lines: { no: ["1,2 2,2"] } }
