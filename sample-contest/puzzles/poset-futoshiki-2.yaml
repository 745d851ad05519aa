format: 1
genre: poset-futoshiki
grid: |
  . . . . . .
  . . . . . .
  . . . 4 . .
  . . 2 . . 1
  . . . . . .
  . . . . . .
less:
  [
    r1c3<r1c4,
    r2c6<r1c6,
    r2c3<r2c4,
    r2c5<r2c6,
    r3c1<r3c2,
    r3c4<r4c4,
    r4c6<r3c6,
    r4c1<r4c2,
    r4c1<r5c1,
    r5c2<r5c3,
    r5c4<r5c3,
    r5c6<r5c5,
    r6c1<r6c2,
    r6c4<r6c5,
    r6c6<r6c5,
  ]
order: [5<2, 5<1, 2<4, 4<3, 3<6, 1<6]
key: [r4, c2]
