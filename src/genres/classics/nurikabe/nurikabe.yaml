format: 1
genre: nurikabe
name: Nurikabe
inventor: Nikoli
clues:
  number: number
  unknown: unknown
answer:
  shading: shading
rules:
  one-clue:
    says: Clues stay unshaded. Each island, a connected group of unshaded cells, holds exactly one clue.
    parts:
      - each: clue
        holds: unshaded
        hint: The clue at {place} is unshaded.
        fault: The clue at {place} is shaded.
      - each: group of unshaded
        holds: count(clue) = 1
  size:
    says: A number tells how many cells its island has. An island with a ? may have any size.
    each: number
    holds: size(group of unshaded) = number
    hint: The island at {place} needs {number} cells.
  connected: connected
  no-2x2: no-2x2
example:
  grid: |
    . 2 . . 3
    . . . . .
    4 . . 1 .
    . . . . .
    . . 1 . 1
