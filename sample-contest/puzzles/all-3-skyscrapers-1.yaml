format: 1
genre: all-3-skyscrapers
grid: |
  3 . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
bottom: . 2 . . .
right: . . 5 . .
key: [r1, r2]
