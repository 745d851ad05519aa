format: 1
genre: abacus-kurotto
id: abacus-kurotto-example
title: Example
grid: |
  . o . . .
  . . . . 1
  5 6 . 8 o
  1 . . . .
  . . . 4 .
abacus:
  - r3c5 r3c4 r4c4 r4c3 r4c2
  - r1c3 r1c2 r1c1 r2c1 r3c2
  - r2c3 r2c4 r1c4 r1c5
solution:
  shading: |
    . . # . #
    # # # . .
    . . # . .
    . # . # #
    . . # . #
meta:
  difficulty: easy
  effort: 144
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-easy-1
title: Easy 1
grid: |
  0 . . . . 5
  2 . . . . 11
  . 4 . . o .
  . . 2 5 . .
  . . 2 6 . .
  . . o 6 . .
abacus:
  - r1c1 r2c1 r2c2 r3c2 r4c3 r5c3
  - r3c5 r2c5 r2c6 r1c6
  - r6c3 r6c2 r6c1 r5c1 r4c1
  - r1c2 r2c3 r3c3 r3c4 r4c4 r5c4
solution:
  shading: |
    . . . # # .
    . # . # # .
    # . . # . #
    . # . . . #
    . # . . # #
    # . . . # #
meta:
  difficulty: easy
  effort: 305
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-easy-2
title: Easy 2
grid: |
  0  0 . . 11 . .
  o  o . . o  2 .
  .  . . . .  . o
  11 . . . .  . 12
  o  . . . .  . .
  .  0 1 . .  1 o
  .  . 1 . .  o o
abacus:
  - r3c1 r4c1 r4c2 r5c2 r6c1 r7c1
  - r5c4 r6c5 r5c6 r4c6 r3c5 r3c4
solution:
  shading: |
    . . . # . . #
    . . # # . . #
    # # # # . . .
    . # . # # # .
    . . # . . . #
    . . . . # . .
    # . . # . . .
meta:
  difficulty: easy
  effort: 443
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-medium-1
title: Medium 1
grid: |
  . 1 .  . . . 4
  2 . .  . . . .
  . . .  . 4 2 .
  . . .  . . 2 .
  . . 1  . . . .
  . . 12 o . . .
  3 . .  . . . .
abacus:
  - r4c7 r4c6 r3c6 r2c6 r2c7 r1c7
  - r3c2 r2c3 r1c3 r1c2 r2c1
solution:
  shading: |
    # . . # # # .
    . . # . # . .
    # . . . . . #
    . . # . . . #
    # . . . # . .
    # # . . # # #
    . . # # # # #
meta:
  difficulty: medium
  effort: 3776
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-medium-2
title: Medium 2
grid: |
  . o .  . 1 . 1  .
  0 . .  . . 1 .  2
  . 3 .  . o . .  .
  6 . o  . . . .  .
  . . .  . . o .  5
  . . .  o . . 11 .
  1 . 12 . . . .  1
  . o .  o . . 6  .
abacus:
  - r8c6 r7c6 r6c7 r6c8 r5c8 r4c7
  - r6c5 r5c5 r4c6 r3c7 r2c7 r2c6
  - r4c5 r4c4 r3c3 r3c2 r4c2 r5c2 r6c1
solution:
  shading: |
    . . . # . . . .
    . . # . . . # .
    . . # # . . . #
    . . . . # # # .
    # # # # . . # .
    . # # . # # . #
    . . . # # . . .
    # . . . # # . .
meta:
  difficulty: medium
  effort: 2414
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-hard-1
title: Hard 1
grid: |
  . . 6 . 7 . o 6
  8 . . . . . . .
  . . . . . . . 7
  . . . 5 0 9 . .
  . . 7 7 3 . . .
  7 . . . . . . .
  . . . . . . . 2
  o 0 . 7 . 9 . .
abacus:
  - r6c7 r7c8 r8c8 r8c7 r8c6 r8c5 r8c4 r7c4 r6c5
  - r2c8 r1c8 r1c7 r2c6 r3c6 r3c7 r4c7 r4c8 r5c8
solution:
  shading: |
    . # . # . # . .
    . # # . # # # #
    # . # # . # . .
    # # . . . . . #
    . . . . . # # .
    . # # # . . # .
    . . # # # # . .
    . . . . . . # #
meta:
  difficulty: hard
  effort: 11393
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-hard-2
title: Hard 2
grid: |
  0  5  o .  .  .  3  2 2
  .  .  . .  .  .  .  . .
  .  12 5 .  .  .  3  5 .
  .  .  . 16 .  14 .  . .
  .  .  o .  .  .  15 . .
  .  .  . .  .  .  .  . .
  .  .  . .  11 .  .  . .
  12 .  . .  .  .  .  . 3
  .  12 . 11 0  2  .  0 .
abacus:
  - r9c6 r8c7 r8c8 r9c9
  - r2c2 r1c3 r1c4 r2c5 r3c6
  - r5c9 r5c8 r5c7 r5c6 r4c6 r4c5
  - r5c3 r4c3 r3c2 r3c1 r2c1 r1c1
  - r8c1 r7c1 r7c2 r8c3 r9c2
solution:
  shading: |
    . . . . # # . . .
    . # # # . # . # #
    # . . # # . . . .
    # # . . . . # # #
    # # . # # # . . .
    # # . # # . # . #
    . . # # . . . # #
    . # # # . # # . .
    # . # . . . . . .
meta:
  difficulty: hard
  effort: 6626
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-expert-1
title: Expert 1
grid: |
  .  . o . .  2 . .  .
  .  o . 0 .  . . 5  .
  .  . . . .  o . .  3
  15 . . . .  . . .  .
  .  2 . . 14 . . 18 .
  .  . . . .  . . .  o
  1  . . 6 .  . . .  .
  .  1 . . .  5 . 4  .
  .  . . 6 .  . 0 .  .
abacus:
  - r7c8 r8c8 r9c7 r9c6 r8c6 r7c5 r8c4 r7c3
  - r2c4 r2c5 r3c6 r4c7 r4c8 r3c8 r2c8 r2c7 r1c6
  - r5c9 r5c8 r6c8 r7c7 r6c6 r5c5
  - r6c2 r6c1 r5c1 r4c1 r3c1
solution:
  shading: |
    # # . . . . . # #
    # . . . . # # . .
    # # # . # . . # .
    . . # # # # # . #
    # . . # . . # . #
    . # . . . # . # .
    . . # . # # . # .
    # . . . # . . . #
    . . # . # . . . #
meta:
  difficulty: expert
  effort: 7026
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-expert-2
title: Expert 2
grid: |
  . . .  9 . .  7 .  .
  . 3 .  . . .  . .  9
  . 5 .  . 7 .  . 8  .
  0 5 .  . . .  . 3  .
  7 . .  . . .  . .  3
  . 7 .  . . .  . 3  3
  . o .  . o .  . 14 .
  2 . .  . . .  . 14 .
  . . 12 . . 12 . .  .
abacus:
  - r2c6 r1c5 r1c4 r1c3 r2c3 r3c2 r4c2 r5c2 r5c3 r5c4
  - r9c5 r9c6 r8c6 r8c7 r7c8 r7c9 r8c9
  - r7c3 r6c3 r6c4 r5c5 r6c6 r7c6
solution:
  shading: |
    . # # . . # . . #
    # . . # # # # # .
    . . # . . # . . #
    . . # # . . # . .
    . # # . . . # # .
    # . . # # # . . .
    # . # # . # # . #
    . . # # . . # . #
    . # . . # . # . #
meta:
  difficulty: expert
  effort: 11521
