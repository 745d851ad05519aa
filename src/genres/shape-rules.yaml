# Rules without which a layer of some shipped genre could not be written down. They join the catalogue.
hops:
  says: Exactly one side of each open cell bends into it, and none into a blocked cell. No side bends into both of its cells.
  parts:
    - each: open
      holds: count(bends(d) for d in directions) = 1
      hint: "{place} needs exactly 1 side that bends into it."
    - each: blocked
      holds: no(bends(d) for d in directions)
      fault: A side bends into the blocked cell {place}.
    - each: two adjacent cells
      holds: not all(bends(between(first(this), second(this))))
      hint: The side between {place} cannot bend both ways.
      fault: One side bends into both {place}.
coloured-circles:
  says: Make each dashed circle white or black. Both grids get the same colours.
  parts:
    - each: dashed
      holds: made-white != made-black
      hint: The circle at {place} is either white or black.
      fault: The dashed circle at {place} must have one colour.
    - each: cell where not dashed
      holds: made-white = white and made-black = black
      fault: "{place} has no dashed circle, and must stay as it is."
