format: 1
genre: plot-twist
name: Plot twist
inventor: Arvi Teikari
clues:
  plot:
    is: token {extent}/{notches}
    look: pair
    means: a size and a count of concave corners, such as 5/1; either may be ?
answer:
  regions: regions
rules:
  partition: partition
  one-clue: one-clue
  size:
    says: A clue's first number tells how many cells its region has. A ? is any number.
    each: extent
    holds: size(region) = extent
    hint: The region at {place} needs {extent} cells.
  concave:
    says: >-
      A clue's second number counts its region's concave corners: the dots at which it has exactly three of the four
      cells. A ? is any number, even 0.
    each: notches
    holds: concave-corners(region) = notches
    hint: The region at {place} needs {notches} concave corners.
example:
  grid: |
    . . . . 5/2
    . . . . .
    5/2 . . 5/2 .
    . 5/2 . . .
    . . . 5/2 .
