format: 1
genre: no-touch-nurikabe
grid: |
  10 . . . . . 3
  .  . . . . . .
  .  . . 2 . . 4
  .  . . . . . .
  .  . . . . . .
  .  . . . . 1 .
  .  . . . . . .
key: [r1, r2, c7]
