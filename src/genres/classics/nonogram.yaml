format: 1
genre: nonogram
name: Nonogram
also-called: [Picross, Griddlers, Hanjie, Paint by Numbers]
inventor: Non Ishida and Tetsuya Nishio
clues:
  outside: outside lists
answer: shading
rules:
  runs:
    says: A list outside gives the lengths of the runs of shaded cells in its row or column, in order.
    each: outside numbers
    holds: runs(shaded in line) = numbers
example:
  grid: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  top: 1 4 2/1 4 1
  left: 1 3 2/2 1/1 3
