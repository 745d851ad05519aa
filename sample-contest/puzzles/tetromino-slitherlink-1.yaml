format: 1
genre: tetromino-slitherlink
grid: |
  . 2 3 2 3 .
  . . . 1 . .
  2 . . . . .
  . . . 0 . 2
  . . . 2 . 2
  2 3 . . . .
pieces: |
  . . . . . a
  . . . . . a
  . b b b a a
  . . . b . .
  . . . . . .
  . . . . . .
key: [r5, c1]
