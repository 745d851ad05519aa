format: 1
genre: all-3-skyscrapers
grid: |
  . . . . 4
  2 . . . .
  . . . . .
  . . . . .
  . . . 1 .
left: . . 5 . .
right: . . . 4 .
key: [r1, r2]
