format: 1
genre: abacus-kurotto
grid: |
  o . . 1  . . o
  . o . .  . . .
  0 . . 14 . o o
  . 5 . o  . o .
  . . o .  . . .
  . . . 0  . . .
  5 . . .  . . .
abacus:
  - r1c5 r2c5 r3c6 r4c7 r5c6
  - r6c3 r5c4 r5c5 r6c6 r7c6
  - r6c5 r7c5 r7c4 r7c3 r7c2
key: [r1, r2, r3, r6]
