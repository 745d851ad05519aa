format: 1
genre: cave
name: Cave
also-called: [Bag, Corral]
inventor: Nikoli, as Bag
clues:
  number: number from 1
  unknown: unknown
answer: shading
rules:
  clear-clues: clear-clues
  white-connected: connected(unshaded)
  reach-rim: reach-rim
  sight:
    says: A number tells how many unshaded cells are seen from it along its row and column, itself included. The view ends at a shaded cell or the rim.
    each: number
    holds: 1 + size(sight(shaded)) = number
    hint: The {number} at {place} needs exactly {number} cells in view, itself included.
example:
  grid: |
    . . . . .
    7 4 4 . .
    . . . 3 3
    4 . . . .
    4 . . . .
