---
format: 1
genre: futoshiki
id: futoshiki-7x7-bench-1
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . 4 .
  . . . . . . .
  . . . . 5 . 7
less:
  [
    r1c1<r1c2,
    r2c1<r1c1,
    r1c5<r1c4,
    r1c5<r1c6,
    r2c7<r1c7,
    r2c1<r3c1,
    r2c2<r2c3,
    r2c4<r2c3,
    r2c5<r2c4,
    r3c7<r2c7,
    r3c4<r3c3,
    r4c4<r3c4,
    r3c5<r3c6,
    r5c3<r4c3,
    r4c7<r4c6,
    r6c1<r5c1,
    r5c3<r5c2,
    r6c3<r5c3,
    r5c5<r5c4,
    r6c7<r5c7,
    r6c1<r7c1,
    r6c3<r6c2,
    r6c3<r6c4,
    r6c4<r7c4,
    r6c6<r6c5,
    r7c3<r7c4,
  ]
solution:
  numbers: |
    6 7 1 5 2 3 4
    5 6 7 4 3 1 2
    7 3 6 2 4 5 1
    4 2 5 1 6 7 3
    2 5 3 7 1 4 6
    1 4 2 3 7 6 5
    3 1 4 6 5 2 7
meta:
  difficulty: expert
  effort: 3724

---
format: 1
genre: futoshiki
id: futoshiki-7x7-bench-2
grid: |
  . . . . . . 4
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . 7 .
  . . . . . . .
  2 . . . . . .
less:
  [
    r1c1<r2c1,
    r1c4<r1c5,
    r1c5<r1c6,
    r1c6<r1c7,
    r1c6<r2c6,
    r2c7<r1c7,
    r2c2<r2c3,
    r2c4<r2c3,
    r3c1<r4c1,
    r3c3<r3c2,
    r4c3<r3c3,
    r4c7<r3c7,
    r5c2<r4c2,
    r4c4<r5c4,
    r5c5<r4c5,
    r4c7<r4c6,
    r5c5<r5c4,
    r6c1<r6c2,
    r6c2<r6c3,
    r6c3<r7c3,
    r6c4<r6c3,
    r7c5<r6c5,
    r7c3<r7c2,
    r7c6<r7c7,
  ]
solution:
  numbers: |
    5 6 7 1 2 3 4
    7 4 5 2 3 6 1
    4 5 3 7 1 2 6
    6 3 1 5 7 4 2
    3 1 2 6 4 7 5
    1 2 4 3 6 5 7
    2 7 6 4 5 1 3
meta:
  difficulty: expert
  effort: 2300

---
format: 1
genre: futoshiki
id: futoshiki-7x7-bench-3
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
less:
  [
    r2c2<r1c2,
    r2c4<r1c4,
    r1c6<r1c7,
    r2c6<r1c6,
    r2c7<r1c7,
    r3c2<r2c2,
    r3c7<r2c7,
    r3c3<r3c2,
    r3c4<r3c3,
    r3c6<r3c7,
    r4c3<r4c4,
    r4c7<r5c7,
    r5c2<r5c3,
    r5c5<r5c4,
    r5c6<r5c5,
    r6c1<r6c2,
    r6c2<r6c3,
    r6c3<r7c3,
    r6c4<r6c5,
    r6c5<r7c5,
    r6c7<r6c6,
    r7c1<r7c2,
    r7c3<r7c4,
  ]
solution:
  numbers: |
    6 7 1 4 2 3 5
    5 6 7 3 1 2 4
    7 5 4 2 6 1 3
    4 2 3 5 7 6 1
    3 1 2 6 5 4 7
    2 4 5 1 3 7 6
    1 3 6 7 4 5 2
meta:
  difficulty: hard
  effort: 1401
