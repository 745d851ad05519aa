format: 1
genre: almost-unique-heteromino
grid: |
  # . . . . # . # .
  . . . . # . . . .
  . . . . . . . # #
  . . . . . . # . .
  . # . . # . . # .
  # . . . . . . . .
  . . . # . . . . #
  # . # . # . . . .
  . . # . . . # . .
symmetry: diagonal
key: [r3, c4]
