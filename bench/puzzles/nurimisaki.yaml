---
format: 1
genre: nurimisaki
id: nurimisaki-10x10-bench-1
grid: |
  . o . . o . . o . o
  . . o . . . . . . .
  . . . . . . . . . .
  . . . o . . . . 4 .
  4 . . . . . . o . .
  . 4 . . . . 2 . o .
  . . . . . . . o . .
  . . . . . . . . . .
  . . 6 . o . . . o .
  . o . . . . . 3 . .
solution:
  shading: |
    # . # # . # # . . .
    . . . # . . # # . #
    . # # # # . . . . #
    . . . . # . # # . #
    . # . # . . . . # #
    # . . . . # . # . .
    # # . # . . # . # .
    . . . # # . . . . .
    . # . # . . # # . #
    . . # # # . . . # #
meta:
  difficulty: medium
  effort: 402
---
format: 1
genre: nurimisaki
id: nurimisaki-10x10-bench-2
grid: |
  o . . . . . . . 5 .
  . . . . . 6 . o . o
  . o . . . . . . . .
  o . o . . . . . . .
  . . . . . . . . . .
  . . . . . o . . . .
  . 3 . 7 . . . . . .
  . . o . . . . . . .
  . o . . . . o . o .
  . . . o . . . 6 . .
solution:
  shading: |
    . # # # # # # # . #
    . . . . . . # . . .
    # . # # . # # # . #
    . # . # . . . # . #
    . . . . . # . . . .
    # . # # # . # . # .
    # . # . . . . . . .
    # # . # . # # . # #
    # . . . . # . . . #
    # # # . # # # . # #
meta:
  difficulty: medium
  effort: 426
---
format: 1
genre: nurimisaki
id: nurimisaki-10x10-bench-3
grid: |
  . o . . . . . . . 9
  . . . . . o . . o .
  o . . o . . o . . 2
  . . . . o . . . . .
  o . . . . . . . . .
  . . 2 . . o . . . .
  o . . . . . . . 3 .
  . . . . . o . . . .
  5 . . . . . . . 2 .
  . o . . . . . . . .
solution:
  shading: |
    # . . . . . . . . .
    # # . # # . # # . #
    . . . . # # . # # .
    # . # # . # . # . .
    . . . . . # . . . #
    # # . # . . # . # #
    . . # . . # . . . #
    # . # . # . . # # #
    . . . . . # . # . #
    # . # # . . . . . #
meta:
  difficulty: medium
  effort: 508
