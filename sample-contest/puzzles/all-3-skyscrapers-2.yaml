format: 1
genre: all-3-skyscrapers
grid: |
  . . . . 5 .
  4 . . . . .
  . . . . . .
  2 . . . . 1
  . . . . . .
  . . . . . .
top: . 4 . 4 . .
bottom: . . . . 2 .
key: [r1, c4]
