format: 1
genre: unrectangles
name: Unrectangles
inventor: Arvi Teikari
clues:
  number: number
  unknown: unknown
answer:
  polygons: trapezoids
rules:
  trapezoids: trapezoids
  one-clue: one-clue-a-trapezoid
  cell-count:
    says: A number tells how many cells its area covers, wholly or in part. A ? stands for any number.
    each: number
    holds: covered = number
    hint: The area of the {number} at {place} needs {number} cells.
example:
  grid: |
    ? . . . . .
    . ? ? . . .
    . . ? . . .
    . . ? . 5 .
    ? . . . . .
    . 9 . . . .
