format: 1
genre: bricklayer
name: Bricklayer
inventor: Arvi Teikari
clues:
  blocked: blocked
answer:
  regions: regions
define:
  joined(i): not border(between(item(i), item(i + 1)))
rules:
  partition: partition
  bricks:
    says: Every region is a brick of two cells.
    each: region
    holds: size = 2
    hint: "{place} needs 2 cells."
  end-to-end:
    says: Two bricks that lie the same way never meet end to end.
    each: 4 cells in line
    holds: if joined(1) and joined(3) then joined(2)
    hint: Two bricks cannot meet end to end between {item(2)} and {item(3)}.
    fault: Two bricks meet end to end between {item(2)} and {item(3)}.
example:
  grid: |
    . . # . . #
    . . . # # #
    . # . . . .
    . . . . . .
    . . . . . .
