format: 1
genre: cave
id: cave-example
title: Example
grid: |
  . . . 5 .
  . . . 7 .
  . . . . 2
  4 . . . .
  . 5 . . 2
solution:
  shading: |
    # # # . #
    # . . . #
    . . # . .
    . . # . #
    . . # . .
meta:
  difficulty: easy
  effort: 322
---
format: 1
genre: cave
id: cave-easy-1
title: Easy 1
grid: |
  . . . . 6
  . . . 5 .
  . 4 . . .
  . . . . 3
  . 2 6 . .
solution:
  shading: |
    . . . . .
    # . . . .
    # . . # #
    # # . . .
    # . . # #
meta:
  difficulty: easy
  effort: 288
---
format: 1
genre: cave
id: cave-easy-2
title: Easy 2
grid: |
  . . . . 2 .
  . . . 3 . .
  3 6 6 . . .
  . . . . . 6
  5 . 8 . . .
  . . . . . 3
solution:
  shading: |
    # # # . . #
    # # . . # #
    . . . # # .
    # . . . . .
    . . . . . #
    # . # . . .
meta:
  difficulty: easy
  effort: 733
---
format: 1
genre: cave
id: cave-medium-1
title: Medium 1
grid: |
  . . . . . .
  . 5 . 7 . 3
  4 5 . . 6 .
  . 4 . 7 . .
  . . . . . 6
  . . 4 . . .
solution:
  shading: |
    . # # # # #
    . . # . . .
    . . # . . #
    # . # . . .
    # . . . . .
    # # . . . #
meta:
  difficulty: medium
  effort: 1376
---
format: 1
genre: cave
id: cave-medium-2
title: Medium 2
grid: |
  2 . . . . 7 .
  . . 8 . . 5 .
  . . 7 . . 5 .
  . 6 . 4 . . 3
  . . 7 3 . . .
  2 . . . . . .
  . . . . 6 . .
solution:
  shading: |
    . . # . . . #
    # . . . # . #
    # . . # # . #
    # . . . # . .
    # # . . # . .
    . # . # # # #
    . . . . . . #
meta:
  difficulty: medium
  effort: 892
---
format: 1
genre: cave
id: cave-hard-1
title: Hard 1
grid: |
  . . . . . . .
  . 6 . 8 5 . .
  5 . 5 . . . .
  . . . . . 6 .
  . . 6 9 . . .
  . . . . . . .
  5 6 . . . . 5
solution:
  shading: |
    # # # # # # #
    . . . . . # #
    . . . . # # .
    # # # . . . .
    # . . . . . .
    . . # # # . .
    . . . . # # .
meta:
  difficulty: hard
  effort: 3923
---
format: 1
genre: cave
id: cave-hard-2
title: Hard 2
grid: |
  2 4 . . . . 5 4
  . . . . 6 . . .
  . . 4 6 . . . .
  . . . . . 5 5 .
  3 . . . . . . 5
  4 . . . . . . 5
  . . 3 . . 5 4 .
  . . . . 5 . . .
solution:
  shading: |
    . . # # . . . .
    # . # . . # . #
    # . . . . # # #
    # # # . . . . .
    . . # # . # # .
    . . . # # # # .
    # # . # . . . .
    # # . . . . # .
meta:
  difficulty: hard
  effort: 5483
---
format: 1
genre: cave
id: cave-expert-1
title: Expert 1
grid: |
  . 2 . . . . . . 3
  . . . 8 8 . . . .
  5 . . . . 7 . . .
  . . . . . . . . 4
  . . . . . . 4 . .
  . . . 4 . 7 . . .
  . 6 . . . . . . .
  4 . . . . . 3 . .
  . . . . 7 . . 4 .
solution:
  shading: |
    . . # . . # # . .
    . # # . . . . . .
    . # # . . . # # #
    . # # # # . # # .
    . . # . # . . . .
    # . # . . . # # .
    . . # # . # # . .
    . . . # . # . . #
    # . . . . # . . #
meta:
  difficulty: expert
  effort: 38483
---
format: 1
genre: cave
id: cave-expert-2
title: Expert 2
grid: |
  4 . .  .  . . . .  . 8
  . 5 .  .  . 2 . .  . .
  . . 5  .  . . . .  . 7
  . . 12 13 . . . .  . .
  2 . .  .  . . 6 .  . .
  . . .  .  . . . 8  . .
  3 . .  .  . 7 . 10 . .
  . 6 .  .  . . . .  . .
  . . .  .  . . . .  . 3
  . . 3  .  . . . .  3 .
solution:
  shading: |
    . . . # # # # # . .
    . . . . # . . # # .
    # # . # # # . . # .
    . . . . . . . . # .
    . # . . # . . . # .
    # # # . # . # . # .
    . . # . # . # . . .
    . . . . # . # . # #
    # . . . # . # . . .
    # # . # # . # . . #
meta:
  difficulty: expert
  effort: 33984
