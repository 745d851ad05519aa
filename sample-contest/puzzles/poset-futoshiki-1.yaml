format: 1
genre: poset-futoshiki
grid: |
  . . . . .
  . . . . .
  5 . . . .
  . . . . 5
  . . . . .
less: [r1c2<r1c1, r1c3<r1c4, r2c2<r2c3, r2c3<r3c3, r2c4<r3c4, r2c5<r3c5, r5c3<r4c3]
order: [1<3, 1<5, 5<4, 3<4, 4<2]
key: [r1, r5]
