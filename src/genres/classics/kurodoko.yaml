format: 1
genre: kurodoko
name: Kurodoko
also-called: [Kuromasu, Where is Black Cells]
inventor: Nikoli
clues:
  number: circled number from 1
  unknown: { is: unknown, look: circled }
answer:
  shading: sparse shading
rules:
  clear-clues: clear-clues
  apart: apart
  white-connected: connected(unshaded)
  sight:
    says: A number tells how many unshaded cells are seen from it along its row and column, itself included. The view ends at a shaded cell or the rim.
    each: number
    holds: 1 + size(sight(shaded)) = number
    hint: The {number} at {place} needs exactly {number} cells in view, itself included.
example:
  grid: |
    . . 6 . .
    . 8 . 9 8
    . 5 . . .
    . . . . .
    . . . 6 .
