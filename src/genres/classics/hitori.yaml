format: 1
genre: hitori
name: Hitori
inventor: Nikoli
clues:
  number: number
answer:
  shading: sparse shading
rules:
  apart: apart
  white-connected: connected(unshaded)
  no-repeats:
    says: No number stays unshaded twice in a row or column.
    each: row, column
    for: n in distinct(number in here)
    holds: count(number = n and unshaded) <= 1
    hint: "{place} can keep only one {n} unshaded."
    fault: "{place} has more than one unshaded {n}."
readings:
  - A cell without a number clashes with nothing.
example:
  grid: |
    5 2 3 4 3
    3 4 4 1 2
    5 1 2 3 4
    2 3 4 4 3
    3 5 1 2 3
