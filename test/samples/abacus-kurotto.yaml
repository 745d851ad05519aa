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
