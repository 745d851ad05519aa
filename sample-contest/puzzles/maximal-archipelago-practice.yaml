format: 1
genre: maximal-archipelago
grid: |
  x . x . x .
  x . . x x .
  x . . . . .
  . . . x . .
  . . . . . .
  . . x . . .
top: . 1 2 1 . 2
left: . . 2 . . 2
right: . 0 . 2 1 .
