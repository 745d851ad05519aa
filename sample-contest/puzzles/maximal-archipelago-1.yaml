format: 1
genre: maximal-archipelago
grid: |
  . . . . . .
  . . . x . .
  . . . . . .
  . . . . . .
  . . . . x .
  . . . . . .
bottom: . . 1 1 1 .
left: . . 0 . . .
right: . . . . 1 1
