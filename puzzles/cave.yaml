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
  effort: 68
---
format: 1
genre: cave
id: cave-easy-1
title: Easy 1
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
  difficulty: easy
  effort: 115
---
format: 1
genre: cave
id: cave-easy-2
title: Easy 2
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
  difficulty: easy
  effort: 226
---
format: 1
genre: cave
id: cave-medium-1
title: Medium 1
grid: |
  . . . . . . 7
  . 2 . 6 . . .
  . . 3 . . 4 .
  . . . . . . .
  . 2 . . . . 6
  . . 3 . . . .
  . . . . 6 6 .
solution:
  shading: |
    # # # . # . .
    # . # . . . .
    # . . . # . .
    # # # # # # .
    # . . # # # .
    # # . # . . .
    # . . . . . #
meta:
  difficulty: medium
  effort: 205
---
format: 1
genre: cave
id: cave-medium-2
title: Medium 2
grid: |
  . .  3 . . 7 . .
  . 10 . . . . . .
  7 .  . . . . 3 .
  . .  . . 2 . . .
  . 8  . . . . . .
  6 .  . . . 7 . .
  . .  . . . . . 6
  8 .  8 . . . . .
solution:
  shading: |
    # # . # # . . #
    . . . . # . # #
    . . . # # . . .
    . . # # . . # .
    . . # # # . # .
    . . # # . . # .
    # . # # # # # .
    . . . . . . . .
meta:
  difficulty: medium
  effort: 216
---
format: 1
genre: cave
id: cave-hard-1
title: Hard 1
grid: |
  7 . . . . 2 . .
  . . . . . . . .
  . . 6 . 6 . . 7
  . . 4 . . 2 . .
  . . . . . . . .
  . . . . 6 . 6 .
  . . . . . . . .
  7 . . 6 . . . 7
solution:
  shading: |
    . . . # . . # #
    . # # # . # # .
    . # . . . # # .
    . # . # . . # .
    . . . # # # # .
    # # . . . . . .
    . # # # # . # .
    . . . . . . # .
meta:
  difficulty: hard
  effort: 319
---
format: 1
genre: cave
id: cave-hard-2
title: Hard 2
grid: |
  .  . .  5 . . 5 . .
  .  . 10 . . . . . 3
  .  . .  5 . . 5 . .
  .  . .  . . . . . .
  .  . .  . 5 . . . .
  .  . .  . . . . . .
  10 . .  . 6 . 5 . 8
  .  4 .  . . . . . .
  .  . .  5 . 4 . . .
solution:
  shading: |
    . # . . . # . # #
    . . . . . . . # .
    . # . . . # . # .
    . # . # . # . . .
    . # # # . # . # #
    . # # # # # # # .
    . . # # . . . . .
    . . # . . . # # .
    . . . . # . . # .
meta:
  difficulty: hard
  effort: 398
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
  effort: 400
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
  effort: 448
