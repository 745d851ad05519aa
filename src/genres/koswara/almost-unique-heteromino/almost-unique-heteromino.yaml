format: 1
genre: almost-unique-heteromino
name: Almost-Unique Heteromino
inventor: Ivan Koswara
base: heteromino
clues:
  symmetry: symmetry of the solutions
note: >-
  The grid is symmetric and its solutions are not: the symmetry turns each into the others. Any one of them is right.
example:
  grid: |
    . . . . . .
    . . # # . .
    . # . . # .
    . . . . . .
    . . . . . .
    . # . . # .
  symmetry: left-right
