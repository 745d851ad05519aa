format: 1
genre: no-touch-nurikabe
grid: |
  8 . 3 . . . .
  . . . . . . .
  . . 1 . . . .
  . . . . . . .
  . . . 2 . . 6
  . . . . . . .
  . . . . . . 5
key: [r1, r7]
