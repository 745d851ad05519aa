# Rules that a genre file can use by name. `takes` lists the parameters, each with its default.
loop:
  says: The lines form one closed loop that never branches, touches or crosses itself.
  holds: one-loop
crossing-loop:
  says: The lines form one closed loop that never branches. It may cross itself in a cell, straight both ways.
  holds: one-crossing-loop
visits-all:
  takes: { cells: open }
  says: The loop visits every $cells cell, and no other.
  each: cell
  holds: visited = $cells
partition:
  says: Divide the open cells into connected regions. A border always parts two different regions.
  holds: partitioned
connected:
  takes: { cells: shaded }
  says: All $cells cells are connected through their sides.
  holds: connected($cells)
apart:
  takes: { cells: shaded }
  says: No two $cells cells share a side.
  each: two adjacent cells
  holds: not all($cells)
  hint: "{place} cannot both be $cells."
  fault: "{place} are both $cells."
no-touch:
  takes: { cells: shaded }
  says: No two $cells cells touch, even at a corner.
  each: two touching cells
  holds: not all($cells)
  hint: "{place} touch, so they cannot both be $cells."
  fault: "{place} touch, and are both $cells."
no-2x2:
  takes: { cells: shaded }
  says: No 2x2 block is wholly $cells.
  each: 2x2 block
  holds: not all($cells)
  hint: "{place} cannot be wholly $cells."
  fault: "{place} is wholly $cells."
no-run:
  takes: { cells: shaded, length: 4 }
  says: No row or column has $length $cells cells in a run.
  each: cells-in-line($length)
  holds: not all($cells)
  hint: "{place} cannot be wholly $cells."
  fault: "{place} is wholly $cells."
reach-rim:
  takes: { cells: shaded }
  says: Every group of $cells cells reaches the rim.
  each: group of $cells
  holds: any(rim)
clear-clues:
  takes: { cells: shaded, clues: clue }
  says: A cell with a $clues is never $cells.
  each: $clues
  holds: not $cells
  hint: The $clues at {place} is not $cells.
  fault: The $clues at {place} is $cells.
per-line:
  takes: { cells: shaded, count: 1 }
  says: Each row and each column has exactly $count $cells cells.
  each: row, column
  holds: count($cells) = $count
per-area:
  takes: { cells: shaded, count: 1 }
  says: Each area has exactly $count $cells cells.
  each: area
  holds: count($cells) = $count
area-count:
  takes: { cells: shaded }
  says: A number tells how many cells of its area are $cells. Its own cell may be one.
  each: number
  holds: count($cells in area) = number
line-count:
  takes: { cells: shaded }
  says: A number outside tells how many cells of its row or column are $cells.
  each: outside number
  holds: count($cells in line) = number
latin:
  says: Each row and each column holds every value that a cell can take, exactly once.
  each: row, column
  for: n in values
  holds: count(value = n) = 1
  hint: "{place} holds exactly one {n}."
  fault: "{place} must hold exactly one {n}."
no-repeats:
  takes: { places: boxes }
  says: No number repeats within one of the $places.
  each: $places
  holds: different(value)
  hint: No number repeats in {place}.
  fault: A number repeats in {place}.
givens:
  says: Numbers that are already in the grid stay as they are.
  each: number
  holds: value = number
  hint: The {number} at {place} is given.
  fault: "{place} must keep its given {number}."
one-clue:
  takes: { clues: clue }
  says: Each region holds exactly one $clues.
  each: region
  holds: count($clues) = 1
region-size:
  says: A number tells how many cells its region has.
  each: number
  holds: size(region) = number
  hint: The region at {place} has {number} cells.
  fault: The region at {place} must have {number} cells.
sizes-differ:
  says: Two regions of the same size never share a side.
  each: two adjacent regions
  holds: size(first) != size(second)
  fault: "{place} share a side, and have the same size."
