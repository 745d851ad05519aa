format: 1
genre: abacus-kurotto
grid: |
  . . . . . . .
  . 3 6 . . . 5
  . . . . 5 2 .
  3 . . . 5 . .
  . . . . . 5 .
  . . . . o . .
  3 . o . . . 5
abacus:
  - r5c2 r6c1 r7c2 r6c3 r6c4 r5c4 r4c4 r4c3
  - r2c3 r1c3 r1c2 r1c1 r2c1 r3c2
key: [r5, c7]
