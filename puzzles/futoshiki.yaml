format: 1
genre: futoshiki
id: futoshiki-example
title: Example
grid: |
  . 2 . .
  . . . .
  . . . .
  . . 2 .
less: [r1c4<r2c4, r2c1<r3c1, r2c4<r2c3, r3c4<r2c4, r3c1<r3c2, r4c1<r3c1]
solution:
  numbers: |
    4 2 3 1
    2 1 4 3
    3 4 1 2
    1 3 2 4
meta:
  difficulty: easy
  effort: 38
---
format: 1
genre: futoshiki
id: futoshiki-easy-1
title: Easy 1
grid: |
  1 . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . 3 4
less: [r1c5<r1c4, r2c4<r1c4, r2c5<r1c5, r2c2<r3c2, r3c4<r3c3, r4c5<r3c5, r4c2<r4c1, r5c2<r4c2, r5c4<r5c3]
solution:
  numbers: |
    1 5 3 4 2
    5 3 4 2 1
    3 4 2 1 5
    4 2 1 5 3
    2 1 5 3 4
meta:
  difficulty: easy
  effort: 63
---
format: 1
genre: futoshiki
id: futoshiki-easy-2
title: Easy 2
grid: |
  . . 4 . 2
  . . . . .
  . . . . .
  . . . . .
  3 . 2 . .
less: [r2c2<r1c2, r3c1<r2c1, r3c2<r2c2, r2c3<r3c3, r3c4<r2c4, r3c2<r4c2, r3c3<r4c3, r3c4<r4c4, r4c5<r3c5, r4c4<r5c4]
solution:
  numbers: |
    1 5 4 3 2
    5 4 1 2 3
    4 2 3 1 5
    2 3 5 4 1
    3 1 2 5 4
meta:
  difficulty: easy
  effort: 118
---
format: 1
genre: futoshiki
id: futoshiki-medium-1
title: Medium 1
grid: |
  . . . . .
  . . . . 2
  . . . . .
  . . . . .
  . 1 . . .
less: [r1c2<r1c1, r2c1<r1c1, r1c2<r1c3, r3c1<r2c1, r2c3<r2c2, r3c2<r2c2, r2c3<r2c4, r4c2<r3c2, r4c4<r4c5, r5c4<r4c4]
solution:
  numbers: |
    5 2 4 1 3
    4 5 1 3 2
    2 4 3 5 1
    1 3 2 4 5
    3 1 5 2 4
meta:
  difficulty: medium
  effort: 388
---
format: 1
genre: futoshiki
id: futoshiki-medium-2
title: Medium 2
grid: |
  . . . . . .
  1 . . . 3 .
  . 3 . 1 . .
  . . . . . .
  . . . . . .
  . . . . . .
less: [r1c2<r1c3, r1c3<r1c4, r3c2<r2c2, r3c4<r2c4, r3c5<r2c5, r3c6<r4c6, r4c3<r4c4, r5c3<r4c3, r4c4<r4c5, r4c6<r5c6, r6c2<r5c2, r5c4<r5c5, r6c3<r6c2, r6c5<r6c4]
solution:
  numbers: |
    6 2 4 5 1 3
    1 6 5 4 3 2
    5 3 6 1 2 4
    4 1 2 3 6 5
    3 5 1 2 4 6
    2 4 3 6 5 1
meta:
  difficulty: medium
  effort: 935
---
format: 1
genre: futoshiki
id: futoshiki-hard-1
title: Hard 1
grid: |
  . . . . . .
  1 . . . . .
  . . . . . .
  . . . . . .
  . . . . . 5
  . . . . . .
less: [r1c2<r1c1, r1c3<r1c4, r1c5<r1c4, r1c5<r2c5, r1c6<r2c6, r2c1<r2c2, r3c2<r3c1, r3c3<r3c2, r3c2<r4c2, r3c3<r3c4, r3c5<r3c4, r3c5<r3c6, r4c5<r3c5, r4c1<r4c2, r4c3<r4c2, r4c3<r4c4, r4c5<r4c4, r4c6<r4c5, r6c1<r5c1, r5c2<r6c2, r5c6<r5c5, r6c2<r6c3, r6c4<r6c3, r6c5<r6c6]
solution:
  numbers: |
    6 5 3 4 1 2
    1 4 6 2 5 3
    5 2 1 6 3 4
    3 6 4 5 2 1
    4 1 2 3 6 5
    2 3 5 1 4 6
meta:
  difficulty: hard
  effort: 5143
---
format: 1
genre: futoshiki
id: futoshiki-hard-2
title: Hard 2
grid: |
  6 . . . . .
  . 2 . . . .
  3 . . . . .
  . . . . . .
  . . . 4 . .
  . . 4 . . .
less: [r2c1<r1c1, r1c4<r1c3, r1c3<r2c3, r2c5<r1c5, r2c2<r3c2, r3c1<r4c1, r3c2<r4c2, r3c4<r3c5, r4c5<r3c5, r4c6<r3c6, r5c2<r4c2, r4c4<r4c5, r4c6<r5c6, r5c3<r5c2, r6c2<r5c2, r5c4<r5c5, r6c6<r5c6]
solution:
  numbers: |
    6 4 5 3 2 1
    4 2 6 5 1 3
    3 5 1 2 6 4
    5 6 3 1 4 2
    1 3 2 4 5 6
    2 1 4 6 3 5
meta:
  difficulty: hard
  effort: 6905
---
format: 1
genre: futoshiki
id: futoshiki-expert-1
title: Expert 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . 4
less: [r2c2<r1c2, r1c4<r1c3, r2c4<r1c4, r2c6<r1c6, r2c2<r2c1, r2c4<r2c3, r3c2<r3c1, r3c2<r3c3, r4c2<r3c2, r3c5<r3c4, r4c3<r5c3, r5c1<r6c1, r5c3<r6c3, r6c5<r5c5, r6c6<r5c6, r6c4<r6c5]
solution:
  numbers: |
    2 6 5 4 1 3
    6 5 3 1 4 2
    5 3 4 6 2 1
    4 2 1 5 3 6
    1 4 2 3 6 5
    3 1 6 2 5 4
meta:
  difficulty: expert
  effort: 44345
---
format: 1
genre: futoshiki
id: futoshiki-expert-2
title: Expert 2
grid: |
  . . . . 4 . .
  7 . . . 1 . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  2 . . . . . .
less: [r1c2<r1c1, r1c4<r1c3, r2c4<r1c4, r2c3<r2c2, r2c2<r3c2, r2c7<r3c7, r4c1<r3c1, r3c6<r3c5, r3c5<r4c5, r3c7<r4c7, r4c2<r4c1, r5c4<r4c4, r4c7<r4c6, r5c6<r5c7, r6c2<r6c1, r6c3<r7c3, r6c4<r7c4, r6c5<r6c6, r6c6<r7c6, r7c3<r7c2, r7c5<r7c6]
solution:
  numbers: |
    6 2 7 5 4 1 3
    7 6 5 3 1 4 2
    5 7 6 1 3 2 4
    3 1 2 4 6 7 5
    1 5 4 2 7 3 6
    4 3 1 6 2 5 7
    2 4 3 7 5 6 1
meta:
  difficulty: expert
  effort: 36684
