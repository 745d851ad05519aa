format: 1
genre: tetromino-slitherlink
grid: |
  2 . 3 2 . .
  1 2 . 1 . .
  . . . . 1 2
  . 2 . . . .
  . . . . . .
  2 . . . . .
pieces: |
  . . . . . .
  . . . . a .
  . . . a a .
  . . . a . .
  . . . . . .
  . . b b b b
key: [r1, r4, c4]
