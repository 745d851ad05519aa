format: 1
genre: abacus-kurotto
id: abacus-kurotto-example
title: Example
grid: |
  1 . .  . o
  o . o  . .
  . . 10 . .
  . . o  . 0
  . . o  . .
abacus:
  - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
  - r1c4 r2c5 r3c5 r4c5 r5c4 r5c3
solution:
  shading: |
    . # . # .
    . . . # #
    # # . # .
    # # . . .
    # # . # .
meta:
  difficulty: easy
  effort: 75
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-easy-1
title: Easy 1
grid: |
  . 7 . . 6
  2 . 7 . .
  . 5 . . .
  . . 3 . .
  . . . 3 .
abacus:
  - r5c5 r4c5 r3c5 r2c4 r2c3 r1c3
  - r5c2 r4c2 r4c1 r3c1 r2c1 r1c2
solution:
  shading: |
    . . # # .
    . # . # #
    # . . # #
    . # . . .
    . # # . .
meta:
  difficulty: easy
  effort: 181
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-easy-2
title: Easy 2
grid: |
  . . o . . o  .
  0 2 o . o .  .
  . . . . o o  .
  . . . . . .  .
  . . o . o 14 .
  6 . . o . .  .
  . . . . 7 0  .
abacus:
  - r7c1 r6c1 r6c2 r6c3 r6c4
  - r4c1 r3c1 r2c2 r2c3 r3c4 r2c5
  - r3c7 r2c6 r1c6 r1c7
  - r7c6 r6c6 r5c6 r5c5 r4c5 r3c5
solution:
  shading: |
    . # . # # . .
    . . . # . . #
    . # . # . . #
    . . # # # # #
    # # . # . . #
    . # . . # . #
    . # # # . . .
meta:
  difficulty: easy
  effort: 617
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-medium-1
title: Medium 1
grid: |
  . . 10 . 6 .
  . . 10 . . .
  . . 2  . o .
  5 . .  . . 7
  . . .  3 . .
  . o .  . . .
abacus:
  - r3c2 r4c2 r5c2 r6c1
  - r2c3 r3c3 r3c4 r4c4 r4c5
solution:
  shading: |
    . # . # . #
    # # . # # #
    # . . . . #
    . . # . . .
    # . # . . #
    . . . # . .
meta:
  difficulty: medium
  effort: 1883
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-medium-2
title: Medium 2
grid: |
  . . .  9 . . .
  . . 9  . . . .
  . . 13 . 8 7 .
  . . 6  8 . . .
  . . .  . 3 . 10
  . 8 .  . . . .
  . . .  2 1 . .
abacus:
  - r3c3 r2c3 r2c4 r1c4 r1c5
  - r6c3 r5c3 r4c4 r3c4 r3c5
  - r3c7 r3c6 r4c6 r5c5 r6c4 r7c4 r7c5 r7c6
  - r5c2 r6c2 r7c2 r7c1
solution:
  shading: |
    . # # . . . .
    . . . # # # #
    # # . # . . #
    # # . . # . #
    # . . . . # .
    # . . . # . #
    . # # . . . #
meta:
  difficulty: medium
  effort: 4942
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-hard-1
title: Hard 1
grid: |
  . . 6 . .  1 . 2
  . 3 3 . .  . . .
  4 . . . .  . . .
  . . . . 1  . 4 .
  . . . . .  . . .
  0 . . o .  . . .
  . o . . 16 . . .
  0 . . . .  o . .
abacus:
  - r2c3 r2c2 r1c2 r1c1
  - r4c3 r4c4 r3c4 r2c4 r1c5
  - r7c7 r7c8 r6c8 r5c7 r4c7
  - r5c6 r6c6 r6c5 r6c4 r7c4
solution:
  shading: |
    # # . # . . # .
    # . . # . . . #
    . . . # . . # .
    # . . . . # . #
    . # # # . . . #
    . . # . # # # .
    . . # . . # # #
    . . # # # . # #
meta:
  difficulty: hard
  effort: 4087
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-hard-2
title: Hard 2
grid: |
  .  . . . . .  . .
  10 . . . 7 .  7 .
  .  . 3 . 9 .  0 .
  .  . . . . .  . .
  .  . . . . .  . .
  .  . . . . 10 . .
  .  . o 8 . .  1 9
  .  . . . 0 .  . .
abacus:
  - r3c4 r3c3 r2c3 r2c2 r3c1 r4c1
  - r8c8 r7c7 r6c7 r5c8 r4c8
  - r5c1 r5c2 r6c3 r7c2 r7c1 r8c1
  - r5c5 r5c6 r4c7 r3c8 r2c8 r1c8 r1c7
solution:
  shading: |
    # # # # # # . .
    . . . . . # . .
    # # . . . . . .
    # . . # # # . #
    . . # . # # # #
    # # # # . . . #
    . # . . . # . .
    . # # . . . . .
meta:
  difficulty: hard
  effort: 7106
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-expert-1
title: Expert 1
grid: |
  .  . . .  . . . .  .
  .  . . 13 . . . .  .
  .  . . .  . . . .  .
  .  o . .  . . . 11 10
  .  o . .  . . 3 .  .
  .  . 2 .  . . . .  .
  .  o . .  . 4 1 .  3
  14 . . 0  . . . .  .
  .  . . .  o 2 . .  .
abacus:
  - r1c1 r1c2 r2c2 r3c3 r4c3
  - r1c4 r1c5 r2c5 r2c6 r1c7 r2c8 r3c8
  - r4c8 r3c9 r2c9 r1c9 r1c8
  - r9c3 r8c2 r7c1 r6c1 r6c2
  - r5c7 r4c7 r3c7 r3c6 r3c5 r3c4
  - r9c8 r9c9 r8c9 r7c8 r6c8
solution:
  shading: |
    . . # . . . # . #
    # # # . . . # # #
    # # # . # # # # #
    # . # # . . . . .
    # . . . . # . # .
    # . . # . # . . .
    # . # . # . . # .
    . # . . . # . . #
    . . . . . . # . #
meta:
  difficulty: expert
  effort: 29838
---
format: 1
genre: abacus-kurotto
id: abacus-kurotto-expert-2
title: Expert 2
grid: |
  . 9 . .  .  . o  8 . 0
  . . . .  .  . .  . . .
  . . . 17 .  . .  . . 0
  . . . .  .  . .  . . .
  . . . .  4  . .  . . .
  . 4 . .  13 . 5  . . 14
  . . 2 .  .  . .  . . .
  . . 4 .  13 . .  . . 13
  0 . . .  17 . .  . . .
  . . . .  4  . 13 . . 0
abacus:
  - r3c6 r4c6 r5c5 r5c4 r6c3 r5c2 r4c1 r3c1 r2c1
  - r3c2 r2c2 r1c3 r1c4 r1c5 r1c6
  - r9c3 r8c2 r8c1 r7c1 r6c2 r7c3 r7c4 r8c4 r8c5 r8c6 r9c6
  - r5c9 r4c9 r4c10 r3c10 r2c10 r2c9 r2c8 r3c7 r4c7 r5c6 r6c6
solution:
  shading: |
    # . # . # # . . . .
    # . # . # # # # . .
    # # # . # . . # . .
    . . # # . # # . # .
    # # . . . # # . . #
    . . . . . . . # . .
    # # . . # # . . # #
    . . . . . # # # # .
    . . # # . # # # # .
    . . # # . . . # . .
meta:
  difficulty: expert
  effort: 49792
