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
---
format: 1
genre: futoshiki
id: futoshiki-medium-2
title: Medium 2
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
less: [r1c2<r1c1, r1c2<r1c3, r1c4<r2c4, r2c1<r2c2, r3c1<r2c1, r3c2<r3c3, r4c2<r3c2, r3c3<r3c4, r3c5<r3c4, r4c5<r4c4, r4c4<r5c4]
solution:
  numbers: |
    5 2 3 1 4
    3 4 1 2 5
    2 3 4 5 1
    4 1 5 3 2
    1 5 2 4 3
meta:
  difficulty: medium
  effort: 450
---
format: 1
genre: futoshiki
id: futoshiki-hard-1
title: Hard 1
grid: |
  . . . . . .
  . . . . . .
  . . . 2 . .
  . . . . 4 .
  . . . . . .
  1 . . . . .
less: [r1c1<r1c2, r2c1<r1c1, r1c4<r1c5, r1c6<r2c6, r2c4<r2c3, r3c1<r3c2, r4c1<r3c1, r3c3<r4c3, r4c3<r5c3, r6c4<r5c4, r5c6<r5c5, r6c5<r6c4]
solution:
  numbers: |
    5 6 4 1 3 2
    2 3 6 5 1 4
    4 5 1 2 6 3
    3 1 2 6 4 5
    6 2 3 4 5 1
    1 4 5 3 2 6
meta:
  difficulty: hard
  effort: 3522
---
format: 1
genre: futoshiki
id: futoshiki-hard-2
title: Hard 2
grid: |
  . . . . . .
  . . . . . .
  . . 6 . . .
  . . . . . .
  . . . . . .
  . . . 4 . .
less: [r2c2<r1c2, r1c4<r1c3, r1c5<r1c4, r1c6<r1c5, r3c2<r2c2, r2c4<r2c5, r2c6<r3c6, r3c1<r3c2, r4c6<r3c6, r4c3<r4c2, r4c2<r5c2, r5c3<r6c3, r5c4<r5c5, r6c5<r6c4]
solution:
  numbers: |
    5 6 4 3 2 1
    6 5 3 1 4 2
    3 4 6 2 1 5
    4 2 1 6 5 3
    1 3 2 5 6 4
    2 1 5 4 3 6
meta:
  difficulty: hard
  effort: 2499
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
  . . . . . .
less: [r2c2<r1c2, r1c3<r1c4, r1c4<r1c5, r2c2<r2c1, r2c1<r3c1, r3c2<r2c2, r3c3<r2c3, r2c5<r2c4, r2c6<r2c5, r3c5<r3c6, r3c6<r4c6, r5c1<r4c1, r4c3<r4c2, r4c2<r5c2, r4c3<r4c4, r4c6<r5c6, r6c1<r5c1, r6c3<r6c4, r6c5<r6c4]
solution:
  numbers: |
    1 6 3 4 5 2
    5 4 6 3 2 1
    6 2 4 5 1 3
    4 3 1 2 6 5
    3 5 2 1 4 6
    2 1 5 6 3 4
meta:
  difficulty: expert
  effort: 43629
---
format: 1
genre: futoshiki
id: futoshiki-expert-2
title: Expert 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
less: [r1c2<r1c3, r1c3<r1c4, r1c6<r1c5, r2c1<r2c2, r3c4<r2c4, r2c6<r2c5, r2c5<r3c5, r2c7<r2c6, r3c6<r3c5, r3c5<r4c5, r4c1<r4c2, r5c1<r4c1, r4c2<r5c2, r4c6<r4c7, r5c7<r4c7, r6c1<r5c1, r7c1<r6c1, r7c2<r6c2, r6c4<r7c4, r6c6<r6c5, r7c4<r7c5]
solution:
  numbers: |
    6 4 5 7 2 1 3
    5 7 4 6 3 2 1
    7 1 3 4 6 5 2
    4 5 1 2 7 3 6
    3 6 2 5 1 7 4
    2 3 6 1 5 4 7
    1 2 7 3 4 6 5
meta:
  difficulty: expert
  effort: 37405
