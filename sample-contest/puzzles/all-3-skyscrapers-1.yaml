format: 1
genre: all-3-skyscrapers
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . 2 .
bottom: 3 . . . .
left: . . 3 4 3
right: 3 3 . . .
key: [r1, r2]
