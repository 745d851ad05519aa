format: 1
genre: poset-futoshiki
id: poset-futoshiki-example
title: Example
grid: |
  . . 5 . .
  . . . . .
  2 . . . .
  . 5 . . .
  . . . . .
less:
  [
    r1c1<r2c1,
    r1c2<r2c2,
    r2c3<r1c3,
    r1c4<r1c5,
    r3c4<r2c4,
    r3c2<r3c1,
    r4c3<r3c3,
    r4c5<r3c5,
    r5c2<r4c2,
    r4c3<r4c4,
    r5c2<r5c1,
    r5c4<r5c3,
  ]
order: [4<3, 3<5, 3<1, 1<2]
solution:
  numbers: |
    4 1 5 3 2
    3 2 4 5 1
    2 3 1 4 5
    1 5 3 2 4
    5 4 2 1 3
meta:
  difficulty: easy
  effort: 96
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-easy-1
title: Easy 1
grid: |
  4 . . . .
  . . . . .
  . 5 . . .
  . . . . .
  . . 3 . .
less: [r1c2<r1c1, r2c1<r1c1, r1c3<r1c2, r3c1<r2c1, r2c2<r3c2, r2c5<r2c4, r4c3<r4c4]
order: [2<3, 3<5, 5<4, 5<1]
solution:
  numbers: |
    4 3 2 5 1
    5 2 4 1 3
    2 5 1 3 4
    3 1 5 4 2
    1 4 3 2 5
meta:
  difficulty: easy
  effort: 218
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-easy-2
title: Easy 2
grid: |
  . . . . .
  . . 2 . .
  . . . . .
  . . . . .
  . . . . .
less:
  [
    r1c1<r1c2,
    r1c3<r1c2,
    r1c5<r1c4,
    r2c2<r2c1,
    r2c2<r3c2,
    r2c4<r2c3,
    r4c1<r3c1,
    r3c2<r4c2,
    r3c5<r4c5,
    r4c4<r4c3,
    r4c5<r5c5,
    r5c4<r5c5,
  ]
order: [5<4, 4<1, 1<2, 4<3]
solution:
  numbers: |
    5 3 4 2 1
    4 5 2 1 3
    2 4 1 3 5
    1 2 3 5 4
    3 1 5 4 2
meta:
  difficulty: easy
  effort: 137
