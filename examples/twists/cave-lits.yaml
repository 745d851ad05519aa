format: 1
genre: cave-lits
name: Cave (LITS)
inventor: Nikoli, for Cave and LITS
base: cave
hidden: { tiles: regions }
rules:
  connected: connected
  no-2x2: no-2x2
  tetrominoes:
    says: The shaded cells can be cut into tetrominoes so that no two of the same shape share a side.
    parts:
      - { each: region, holds: if any(shaded) then all(shaded) and size = 4 else size = 1 }
      - { each: two adjacent regions, holds: size(first) = 1 or shape(first) != shape(second) }
example:
  grid: |
    . . . . .
    . . 3 . .
    5 . . . .
    . . . . .
    . 8 6 . .
