format: 1
genre: almost-unique-heteromino
grid: |
  # . . . . . .
  . # . # . . .
  . . . . . # .
  . # . . # . .
  . . . # # . .
  . . # . . # .
  . . . . . . .
symmetry: diagonal
key: [r1, c1]
