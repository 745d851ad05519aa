format: 1
genre: poset-futoshiki
id: poset-futoshiki-example
title: Example
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
less: [r1c2<r2c2, r1c3<r1c4, r2c2<r2c3, r3c3<r3c2, r3c3<r4c3, r4c1<r4c2]
order: [3<4, 3<2, 2<1]
solution:
  numbers: |
    4 3 2 1
    3 2 1 4
    1 4 3 2
    2 1 4 3
meta:
  difficulty: easy
  effort: 81
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-easy-1
title: Easy 1
grid: |
  . 4 . 2 .
  . . . . .
  . . . . .
  2 . . . 3
  . . . . .
less: [r1c1<r2c1, r2c3<r1c3, r2c5<r1c5, r3c3<r3c2, r3c2<r4c2, r3c3<r3c4, r4c4<r3c4, r5c2<r5c1, r5c2<r5c3, r5c3<r5c4, r5c5<r5c4]
order: [5<2, 2<4, 2<1, 1<3]
solution:
  numbers: |
    5 4 3 2 1
    1 3 2 4 5
    3 2 5 1 4
    2 1 4 5 3
    4 5 1 3 2
meta:
  difficulty: easy
  effort: 105
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-easy-2
title: Easy 2
grid: |
  . . . . 1
  . . . . .
  . . . . .
  . . . . .
  1 . . . .
less: [r1c2<r1c3, r2c2<r1c2, r1c3<r2c3, r2c5<r3c5, r3c1<r4c1, r5c3<r4c3, r5c4<r4c4, r5c4<r5c3]
order: [5<2, 2<4, 2<1, 4<3]
solution:
  numbers: |
    5 2 4 3 1
    4 5 3 1 2
    2 1 5 4 3
    3 4 1 2 5
    1 3 2 5 4
meta:
  difficulty: easy
  effort: 145
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-medium-1
title: Medium 1
grid: |
  4 . . . .
  . . . . .
  . . . 2 .
  . . 5 . .
  . . . . .
less: [r1c2<r1c3, r1c5<r2c5, r2c1<r3c1, r2c3<r2c2, r3c2<r2c2, r3c5<r4c5, r5c2<r5c1, r5c3<r5c4]
order: [3<5, 5<2, 5<1, 1<4, 2<4]
solution:
  numbers: |
    4 3 2 1 5
    3 4 1 5 2
    5 1 4 2 3
    1 2 5 3 4
    2 5 3 4 1
meta:
  difficulty: medium
  effort: 479
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-medium-2
title: Medium 2
grid: |
  . . 4 . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . 1 . .
less: [r1c5<r1c6, r2c1<r3c1, r3c4<r2c4, r2c6<r2c5, r3c5<r2c5, r4c3<r3c3, r3c4<r4c4, r4c2<r5c2, r5c3<r4c3, r5c6<r4c6, r5c1<r5c2, r6c1<r6c2]
order: [3<1, 3<5, 3<4, 1<2, 4<6]
solution:
  numbers: |
    5 6 4 2 3 1
    4 1 5 6 2 3
    6 4 2 3 1 5
    2 3 1 4 5 6
    1 2 3 5 6 4
    3 5 6 1 4 2
meta:
  difficulty: medium
  effort: 877
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-hard-1
title: Hard 1
grid: |
  . . . 3 . .
  . . . . . .
  . . 5 . . .
  . . . 2 . .
  . . . . . .
  . . 4 . . .
less: [r1c4<r1c3, r2c5<r1c5, r2c6<r1c6, r2c1<r2c2, r2c4<r2c3, r3c1<r4c1, r3c3<r3c2, r3c5<r3c4, r4c6<r3c6, r4c2<r4c3, r4c5<r4c4, r6c1<r5c1, r6c2<r5c2, r5c3<r5c4, r5c5<r5c6, r6c4<r6c3]
order: [5<3, 3<1, 1<4, 3<6, 4<2]
solution:
  numbers: |
    6 5 1 3 2 4
    5 6 2 1 4 3
    1 2 5 4 3 6
    4 3 6 2 1 5
    2 4 3 6 5 1
    3 1 4 5 6 2
meta:
  difficulty: hard
  effort: 4478
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-hard-2
title: Hard 2
grid: |
  . . . . . .
  . . 4 1 . .
  . . . . . .
  . 6 . . 1 .
  . 2 . . 4 .
  . . . . . .
less: [r1c3<r1c4, r2c1<r2c2, r2c5<r2c6, r4c1<r3c1, r3c4<r3c3, r4c3<r3c3, r3c4<r4c4, r3c6<r4c6, r4c3<r5c3, r5c4<r4c4, r6c2<r6c3, r6c4<r6c5]
order: [5<1, 5<6, 5<2, 2<4, 2<3, 6<3]
solution:
  numbers: |
    5 4 6 3 2 1
    6 3 4 1 5 2
    4 1 3 2 6 5
    2 6 5 4 1 3
    3 2 1 5 4 6
    1 5 2 6 3 4
meta:
  difficulty: hard
  effort: 2284
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-expert-1
title: Expert 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
less: [r1c4<r2c4, r1c5<r2c5, r1c6<r2c6, r2c2<r2c1, r3c4<r2c4, r2c5<r2c6, r3c1<r3c2, r3c3<r4c3, r4c4<r3c4, r4c3<r5c3, r4c5<r4c6, r5c2<r5c1, r5c1<r6c1, r5c2<r6c2, r5c3<r6c3, r5c5<r5c6]
order: [2<1, 1<5, 2<3, 3<4, 5<4, 4<6]
solution:
  numbers: |
    6 5 3 4 2 1
    4 3 2 6 1 5
    3 4 1 5 6 2
    2 6 5 1 3 4
    1 2 4 3 5 6
    5 1 6 2 4 3
meta:
  difficulty: expert
  effort: 18687
---
format: 1
genre: poset-futoshiki
id: poset-futoshiki-expert-2
title: Expert 2
grid: |
  . . . . . . .
  . . . . 3 . .
  . 3 1 . . . .
  . . . . . . .
  . . . . 1 2 .
  . . 6 . . . .
  . . . . . . .
less: [r1c1<r2c1, r1c2<r1c3, r1c2<r2c2, r1c4<r1c3, r2c7<r1c7, r2c3<r2c2, r2c5<r3c5, r2c7<r2c6, r3c1<r3c2, r3c6<r3c7, r4c6<r3c6, r5c2<r4c2, r4c3<r4c4, r4c5<r4c4, r5c2<r5c1, r5c3<r6c3, r5c7<r5c6, r6c1<r6c2, r6c1<r7c1, r6c5<r6c6, r6c6<r7c6, r7c7<r6c7, r7c4<r7c5, r7c5<r7c6]
order: [5<4, 4<2, 4<3, 3<7, 7<1, 2<1, 3<6]
solution:
  numbers: |
    4 5 7 3 2 6 1
    6 7 5 2 3 1 4
    5 3 1 7 6 4 2
    3 2 4 1 7 5 6
    7 4 3 6 1 2 5
    2 1 6 4 5 3 7
    1 6 2 5 4 7 3
meta:
  difficulty: expert
  effort: 19784
