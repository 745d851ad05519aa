format: 1
genre: fillomino
name: Fillomino
inventor: Nikoli
clues:
  number: number
  unknown: unknown
  walls: walls
answer:
  regions: sized regions with walls
rules:
  partition: partition
  size:
    says: A number tells how many cells its region has. A region may hold one number, several or none.
    use: region-size
  equal-apart: sizes-differ
  given-borders:
    says: Any borders that are already drawn stay.
    each: wall
    holds: border
    fault: A given border is missing at {place}.
example:
  grid: |
    . . 2 .
    4 . . .
    . 3 . 4
    2 4 . .
