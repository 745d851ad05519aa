format: 1
genre: almost-unique-heteromino
grid: |
  # . . . . . .
  . # . . . # .
  . . # . . . #
  . . . . # . .
  . . . # . . .
  . # . . . . .
  . . # . . . #
symmetry: diagonal
key: [r6, c6]
