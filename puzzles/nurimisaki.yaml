format: 1
genre: nurimisaki
id: nurimisaki-example
title: Example
grid: |
  . 3 . . .
  . . . . 4
  . . . . .
  . . . . 2
  . . o . .
solution:
  shading: |
    # . # # #
    # . . . .
    . . # . #
    . # # . .
    . . . # #
meta:
  difficulty: easy
  effort: 406
---
format: 1
genre: nurimisaki
id: nurimisaki-easy-1
title: Easy 1
grid: |
  2 . . o . .
  . . . . o .
  o . . . . o
  . . . o . .
  6 . . . . .
  . . . o . 4
solution:
  shading: |
    . . # . # #
    # . . . . #
    . . # # # .
    # . # . # .
    . . . . . .
    # # # . # .
meta:
  difficulty: easy
  effort: 322
---
format: 1
genre: nurimisaki
id: nurimisaki-easy-2
title: Easy 2
grid: |
  . . . o . . 6
  3 . . . 2 . .
  . . . . . . .
  o . . . . . .
  . . . . 3 . .
  . . . . . . 6
  . 6 . . 2 . .
solution:
  shading: |
    # # . . # # .
    . . . # . # .
    # . # . . . .
    . . . . # # .
    # . # # . . .
    # . . . # # .
    # . # . . # #
meta:
  difficulty: easy
  effort: 880
---
format: 1
genre: nurimisaki
id: nurimisaki-medium-1
title: Medium 1
grid: |
  . o . . .
  o . . . o
  . o . . .
  . . . . 3
  o . . . .
solution:
  shading: |
    # . # # #
    . . . . .
    # . # . #
    # # . . .
    . . . # #
meta:
  difficulty: medium
  effort: 1507
---
format: 1
genre: nurimisaki
id: nurimisaki-medium-2
title: Medium 2
grid: |
  . . . 2 . . 6
  . . . . . . .
  . . . o . . .
  o . . . . o .
  . . . . . . .
  . . . . . . .
  . 6 . 2 . . .
solution:
  shading: |
    # # . . # # .
    # . . # . . .
    # . # . . # .
    . . # # # . .
    # . . . . # .
    # . # # . . .
    # . # . . # #
meta:
  difficulty: medium
  effort: 2124
---
format: 1
genre: nurimisaki
id: nurimisaki-hard-1
title: Hard 1
grid: |
  o . . . 2 .
  . . . . . .
  o . . . 3 .
  . . 2 . . .
  . . . . . .
  . . . . . o
solution:
  shading: |
    . . # . . #
    # . . . # #
    . . # # . #
    # . . # . #
    # . # . . .
    # . . . # .
meta:
  difficulty: hard
  effort: 2403
---
format: 1
genre: nurimisaki
id: nurimisaki-hard-2
title: Hard 2
grid: |
  . 3 . . o . .
  o . . . . . .
  . . . . . . .
  . . . . . o .
  . 3 . . o . .
  . . . . . . o
  o . . . . 3 .
solution:
  shading: |
    # . # # . # #
    . . # . . . .
    # . . . # # .
    # # # . # . .
    # . # . . # .
    # . . . # # .
    . . # . . . #
meta:
  difficulty: hard
  effort: 4766
---
format: 1
genre: nurimisaki
id: nurimisaki-expert-1
title: Expert 1
grid: |
  . . o . . . . . 6
  . . . . . . o . .
  . . . . . . . . .
  . . . . . . . . .
  2 . o . o . . o .
  . . . . . . . . o
  . . . . . . . . .
  4 . . . . . . . o
  . . . . . 2 . . .
solution:
  shading: |
    # # . # # # # # .
    # . . . . # . # .
    # . # # . . . . .
    # . . # # . # # .
    . # . # . . # . .
    . . # # # . # # .
    # . # . . . . # #
    . . . . # # . . .
    # # # # # . . # #
meta:
  difficulty: expert
  effort: 15797
---
format: 1
genre: nurimisaki
id: nurimisaki-expert-2
title: Expert 2
grid: |
  . 3 . . . . . . . .
  o . . . . o . . o .
  . . . . o . . . . o
  o . . . . 5 . . . .
  . . . . . . . . . .
  . . . 2 . . o . o .
  . . . . . . . . . .
  o . . . . . . . . .
  . 3 . . . o . . . .
  . . . . . . o . o .
solution:
  shading: |
    # . # . . . . . # #
    . . # . # . # . . #
    # . . . . # # . # .
    . # . # # . . . . .
    . . . . # # # # # .
    # . # . # . . # . .
    . . # # # . # # # .
    . # # . . . . . . .
    # . . . # . # . # #
    # # # # # # . . . #
meta:
  difficulty: expert
  effort: 30876
