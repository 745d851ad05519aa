format: 1
genre: nurimisaki
name: Nurimisaki
inventor: Nikoli
clues:
  number: circled number from 1
  circle: circle
answer: shading
rules:
  white-connected: connected(unshaded)
  no-2x2: no-2x2
  no-white-2x2: no-2x2(unshaded)
  capes:
    says: A cape is an unshaded cell with exactly one unshaded neighbour. Every circle is a cape, and every cape has a circle.
    parts:
      - each: clue
        holds: unshaded and count(unshaded in neighbours) = 1
        hint: The circle at {place} is unshaded, with exactly one unshaded neighbour.
        fault: The circle at {place} is no cape.
      - each: cell where not clue
        holds: shaded or count(unshaded in neighbours) != 1
        hint: "{place} has no circle, so it cannot be a cape."
        fault: "{place} is a cape without a circle."
  sight:
    says: A number tells how many unshaded cells are seen from it along its row and column, itself included. The view ends at a shaded cell or the rim.
    each: number
    holds: 1 + size(sight(shaded)) = number
    hint: The {number} at {place} needs exactly {number} cells in view, itself included.
example:
  grid: |
    . 4 . . .
    . . . 2 .
    . . . . .
    . . . . .
    o . 2 . .
