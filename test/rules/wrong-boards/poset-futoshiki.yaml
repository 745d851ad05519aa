genre: poset-futoshiki
grid: |
  . . . .
  4 . . .
  . . . .
  . . . 4
less: [r2c1<r3c1, r2c3<r2c2, r3c4<r2c4, r3c2<r4c2]
order: [1<4, 1<2, 2<3, 4<3]
solution:
  numbers: |
    4 3 2 1
    2 4 1 3
    3 1 4 2
    1 2 3 4
meta:
  breaks:
    - givens
---
genre: poset-futoshiki
grid: |
  . . . .
  4 . . .
  . . . .
  . . . 4
less: [r2c1<r3c1, r2c3<r2c2, r3c4<r2c4, r3c2<r4c2]
order: [1<4, 1<2, 2<3, 4<3]
solution:
  numbers: |
    4 4 4 4
    4 4 1 4
    3 4 4 1
    4 3 4 4
meta:
  breaks:
    - latin
---
genre: poset-futoshiki
grid: |
  . . . .
  4 . . .
  . . . .
  . . . 4
less: [r2c1<r3c1, r2c3<r2c2, r3c4<r2c4, r3c2<r4c2]
order: [1<4, 1<2, 2<3, 4<3]
solution:
  numbers: |
    3 4 2 1
    4 3 1 2
    2 1 4 3
    1 2 3 4
meta:
  breaks:
    - inequality
