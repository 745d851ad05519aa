format: 1
genre: futoshiki
id: futoshiki-example
title: Example
grid: |
  . . . .
  . . . .
  . . . .
  . . . 3
less: [r2c4<r1c4, r2c1<r2c2, r3c1<r2c1, r4c1<r3c1, r3c2<r3c3]
solution:
  numbers: |
    4 3 1 2
    3 4 2 1
    2 1 3 4
    1 2 4 3
meta:
  difficulty: easy
  effort: 46
---
format: 1
genre: futoshiki
id: futoshiki-easy-1
title: Easy 1
grid: |
  . . . . .
  . . 5 . 3
  . . . . .
  . . 2 . .
  . . . . .
less: [r1c2<r1c1, r1c4<r1c3, r2c4<r1c4, r3c1<r2c1, r2c2<r2c3, r3c5<r3c4, r3c4<r4c4, r5c2<r4c2, r5c4<r5c3]
solution:
  numbers: |
    5 4 3 2 1
    4 2 5 1 3
    3 5 1 4 2
    1 3 2 5 4
    2 1 4 3 5
meta:
  difficulty: easy
  effort: 76
---
format: 1
genre: futoshiki
id: futoshiki-easy-2
title: Easy 2
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . 5 .
less: [r1c3<r1c2, r1c4<r1c3, r1c5<r1c4, r3c2<r2c2, r3c1<r4c1, r3c4<r4c4, r4c1<r4c2, r5c3<r5c2, r5c5<r5c4]
solution:
  numbers: |
    5 4 3 2 1
    4 2 5 1 3
    2 1 4 3 5
    3 5 1 4 2
    1 3 2 5 4
meta:
  difficulty: easy
  effort: 107
---
format: 1
genre: futoshiki
id: futoshiki-medium-1
title: Medium 1
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
less: [r2c1<r1c1, r2c2<r1c2, r1c3<r1c4, r2c1<r3c1, r2c4<r3c4, r4c1<r3c1, r4c4<r3c4]
solution:
  numbers: |
    4 3 1 2
    1 2 4 3
    3 1 2 4
    2 4 3 1
meta:
  difficulty: medium
  effort: 381
