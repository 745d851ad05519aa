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
    hint: The list {place} needs runs of {numbers}.
    fault: The runs of the line are not those of the list {place}.
readings:
  - A line without a list is free, and 0 means that it has no shaded cell. A ? is a run of any length.
  - A list reads from left to right or downward, on whichever side it stands.
example:
  grid: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  top: 1 4 2/1 4 1
  left: 1 3 2/2 1/1 3
