format: 1
genre: all-3-skyscrapers
grid: |
  . . . . . .
  . . . . . .
  . . . 1 . .
  . . . . . .
  . . . . . .
  . . . . . .
top: . . . 3 . 3
bottom: 6 . 3 3 . .
left: . . . . . 3
right: 3 . 3 . 2 .
key: [r1, c3]
