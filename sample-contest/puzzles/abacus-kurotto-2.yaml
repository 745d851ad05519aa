format: 1
genre: abacus-kurotto
grid: |
  2 . . . . .  . . .
  . 2 . . . 7  . . .
  o . . 2 . 2  . 7 .
  . . . . . .  . . .
  1 . 3 . . 16 . . .
  . . . . . o  . . .
  9 . . 9 0 .  . . .
  . o . . . .  . . .
  . . . . . 15 . o .
abacus:
  - r4c1 r3c1 r2c1 r2c2 r3c3 r3c4
  - r7c6 r7c5 r6c5 r6c4 r5c4
  - r3c6 r3c5 r2c5 r2c4 r1c4
  - r2c6 r2c7 r3c8 r2c9 r1c9
key: [r1, r5, r9, c2]
