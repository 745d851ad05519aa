format: 1
genre: nurimisaki
id: nurimisaki-example
title: Example
grid: |
  . . o . 3
  o . . . .
  . . . . .
  3 . 2 . o
  . . . . .
solution:
  shading: |
    # # . . .
    . # # . #
    . . . . .
    . # . # .
    # # # # #
meta:
  difficulty: easy
  effort: 347
---
format: 1
genre: nurimisaki
id: nurimisaki-easy-1
title: Easy 1
grid: |
  5 . . o . 3
  . . . . . .
  . . 2 . . .
  . . . . . 2
  . . . . . .
  . . 2 . 6 .
solution:
  shading: |
    . # # . . .
    . . . # . #
    . # . # . #
    . # # # . .
    . . . . . #
    # # . # . #
meta:
  difficulty: easy
  effort: 570
---
format: 1
genre: nurimisaki
id: nurimisaki-easy-2
title: Easy 2
grid: |
  . . . . o . .
  6 . . . . . .
  . 2 . o . . .
  . . o . . . 3
  . . . . . . .
  o . . . . . .
  . 3 . 2 . . o
solution:
  shading: |
    # # # # . # #
    . . . . . . #
    # . # . # . #
    # # . # . . .
    # . . . . # #
    . . # # . . .
    # . # . . # .
meta:
  difficulty: easy
  effort: 764
---
format: 1
genre: nurimisaki
id: nurimisaki-medium-1
title: Medium 1
grid: |
  o . . . . 6 .
  . . . . . . o
  . . . . . . .
  . . . o . . o
  o . . . . . .
  . . . . . 2 .
  . . o . 7 . .
solution:
  shading: |
    . . . . . . #
    # # . # . # .
    # . . # . . .
    # . # . . # .
    . . # # . # #
    # . . # . . #
    # # . # . # #
meta:
  difficulty: medium
  effort: 1451
---
format: 1
genre: nurimisaki
id: nurimisaki-medium-2
title: Medium 2
grid: |
  . . . . . . . o
  o . . . o . . .
  . . . . . . . .
  . . . . o . . o
  o . . . . . . .
  . . . . . 2 . 2
  . . . . . . . .
  . . 6 . o . o .
solution:
  shading: |
    # . . . . . . .
    . . # # . # . #
    # . . # # # . #
    # # . # . # . .
    . # . . . # # #
    . # . # # . # .
    . . . . . . . .
    # # . # . # . #
meta:
  difficulty: medium
  effort: 3252
---
format: 1
genre: nurimisaki
id: nurimisaki-hard-1
title: Hard 1
grid: |
  . 3 . . 4 . . .
  . . . o . . . .
  . . . . . . . o
  . . o . . . 5 .
  . o . . . . . .
  . . . 3 . . . .
  . o . . . . . .
  o . . . . . . o
solution:
  shading: |
    # . # # . . . .
    # . # . # . # .
    . . . . . . # .
    . # . # . # . #
    . . # # . . . #
    # # # . # # . #
    # . # . . . . #
    . . . . # # . .
meta:
  difficulty: hard
  effort: 9773
---
format: 1
genre: nurimisaki
id: nurimisaki-hard-2
title: Hard 2
grid: |
  2 . . . 3 . . . .
  . . . . . . . . .
  2 . . . . . . . 2
  . . 3 . . . . . .
  . . . 2 . . . . .
  . . . . . . . . 2
  . . . . . . . . .
  2 . o . . . . 6 .
  . . . . . 4 . . .
solution:
  shading: |
    . . # # . . . # #
    # . . . # # . . .
    . # # . . # . # .
    . . . # . . . # #
    # . # . # # . . .
    # . . . . . . # .
    . . # # # . # # #
    . # . . . . . . #
    # # # # # . # # #
meta:
  difficulty: hard
  effort: 15760
---
format: 1
genre: nurimisaki
id: nurimisaki-expert-1
title: Expert 1
grid: |
  . . o . . 2 . . 2
  2 . . . 5 . . . .
  . . . 3 . . . . .
  . . . . . . . . .
  2 . . . . . . . .
  . o . . . . . . .
  . . . o . . . . o
  . . . . . . . 3 .
  . . . . . . 4 . .
solution:
  shading: |
    # . . # # . # # .
    . . # # . . . . .
    # . # . # # # . #
    . . . . # . . . #
    . # # . . . # # #
    # . # # # . . . #
    # . # . # . # . .
    # . . . # . # . #
    # # # . . . . # #
meta:
  difficulty: expert
  effort: 20019
---
format: 1
genre: nurimisaki
id: nurimisaki-expert-2
title: Expert 2
grid: |
  o . . 7 . . . o . .
  . o . . . 2 . . . .
  . . o . o . . . . 2
  . o . . . . . . . .
  . . 2 . . . . . . o
  . o . . . . . . . .
  . . . . . . 2 . . .
  . . . . . . . . . .
  . . . . . . 2 . . .
  . . . . o . . . 5 .
solution:
  shading: |
    . # # . # # # . . #
    . . # . # . . # . #
    . # . . . # . # . .
    . . # . # . . . . #
    . # . . # . # . # .
    . . # . . . # . . .
    . # . . # . . # . #
    . # . # # . # # . #
    . . . . # . . # . #
    # # # . . # # # . #
meta:
  difficulty: expert
  effort: 14316
