genre: abacus-kurotto
grid: |
  .  . 2  . .
  10 . .  . .
  .  . .  . o
  .  . 10 . .
  .  . o  . o
abacus:
  - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
  - r3c3 r4c4 r4c5 r3c5 r2c5 r1c5
solution:
  shading: |
    . . . # .
    . . # . .
    # . . # #
    # # # # .
    . # # # .
meta:
  breaks:
    - circles
---
genre: abacus-kurotto
grid: |
  .  . 2  . .
  10 . .  . .
  .  . .  . o
  .  . 10 . .
  .  . o  . o
abacus:
  - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
  - r3c3 r4c4 r4c5 r3c5 r2c5 r1c5
solution:
  shading: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
meta:
  breaks:
    - mass-sum
---
genre: abacus-kurotto
grid: |
  .  . 2  . .
  10 . .  . .
  .  . .  . o
  .  . 10 . .
  .  . o  . o
abacus:
  - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
  - r3c3 r4c4 r4c5 r3c5 r2c5 r1c5
solution:
  shading: |
    . . . # #
    . # . . .
    # # # # .
    # # . # .
    . # . # .
meta:
  breaks:
    - abacus
