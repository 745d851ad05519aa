format: 1
genre: field-trespass
name: Field trespass
inventor: Arvi Teikari
clues:
  outsider: { is: symbol X, means: a cell that no loop surrounds }
  letter: letter
answer:
  loops: a loop for each letter
rules:
  loops: loops
  turns: turns
  clear-letters:
    says: No diagonal crosses a cell with a letter or an X.
    each: clue
    holds: not cut
    hint: No diagonal crosses the letter at {place}.
    fault: A loop cuts through the letter at {place}.
  encloses: encloses
  crossings: crossings
note: A loop may run along the rim.
readings:
  - Letters stand in cells, and loops run from dot to dot.
  - "There are three ways to cross: as a + at a dot, as an x at a dot, and as the two diagonals of a cell."
example:
  grid: |
    . X . A A . X
    . A . . . . .
    . . A . . . .
    . . . . B . .
    . . . . . . .
    . . B . X . .
