format: 1
genre: all-3-skyscrapers
grid: |
  . . . . .
  . . . . .
  . 5 . . .
  . . 3 . .
  . . . . .
top: . 3 . 3 3
left: . . . 3 .
key: [r1, r2]
