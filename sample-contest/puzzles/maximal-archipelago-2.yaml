format: 1
genre: maximal-archipelago
grid: |
  . . . . . . . .
  . . . . . . . .
  x . . . . . . .
  . . . . . . x .
  x . . . . x . .
  . . . . . x x .
  x . x . x . . .
  . . . . . . . .
top: . . . 2 . . . .
bottom: 3 . . . 2 3 . 0
left: . . . . 1 2 2 .
right: . . . . . . . 2
