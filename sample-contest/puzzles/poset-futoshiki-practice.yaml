format: 1
genre: poset-futoshiki
grid: |
  . . 1 . 2
  . . . . .
  . . . . .
  . . . . .
  5 . . . .
less: [r1c2<r1c3, r2c5<r1c5, r3c4<r2c4, r3c2<r3c1, r3c2<r3c3, r3c5<r3c4, r5c5<r5c4]
order: [4<3, 3<5, 3<1, 1<2, 5<2]
key: [r1, c5]
