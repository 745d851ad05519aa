format: 1
genre: heteromino
name: Heteromino
inventor: Naoki Inaba
clues:
  blocked: blocked
answer:
  regions: regions
rules:
  partition: partition
  trominoes:
    says: Every region has three cells.
    each: region
    holds: size = 3
    hint: "{place} needs 3 cells."
  alike-apart:
    says: Two regions of the same shape, lying the same way, never share a side.
    each: two adjacent regions
    holds: pose(first) != pose(second)
    fault: "{place} are alike and share a side."
example:
  grid: |
    . . . . .
    # . . . .
    . . . . .
    . . . . #
    . # # . .
