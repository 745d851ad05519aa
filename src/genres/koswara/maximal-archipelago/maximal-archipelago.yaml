format: 1
genre: maximal-archipelago
name: Maximal Archipelago
inventor: Ivan Koswara
clues:
  cross: { is: symbol x, shows: × }
  outside: outside numbers
answer:
  shading: sparse shading
rules:
  crosses: clear-clues(shaded, cross)
  apart: apart
  white-connected: connected(unshaded)
  maximal: maximal
  line-count: line-count
example:
  grid: |
    . . . . x
    . x x x .
    . x . . .
    . x . . .
    . . x . x
  bottom: . 2 . . .
  right: . . 1 . .
