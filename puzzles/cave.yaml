format: 1
genre: cave
id: cave-example
title: Example
grid: |
  . 3 . . 4
  2 4 . . .
  . . 4 . .
  . . . 4 6
  4 . . 5 .
solution:
  shading: |
    # . # # .
    . . # # .
    # . . # .
    # # . . .
    . . . . #
meta:
  difficulty: easy
  effort: 72
---
format: 1
genre: cave
id: cave-easy-1
title: Easy 1
grid: |
  . 2 . . . 2
  . 3 . . . 3
  3 . . . 5 .
  . 4 . . . .
  . . . 5 . .
  . 5 . . . 4
solution:
  shading: |
    # . # # # .
    . . # # . .
    . # # # . #
    . . # # . .
    # . . . . .
    . . . # . .
meta:
  difficulty: easy
  effort: 475
---
format: 1
genre: cave
id: cave-easy-2
title: Easy 2
grid: |
  4 4 7 4 . . 2
  . . . . . 4 .
  . . . . . 8 .
  . 7 6 . 3 4 .
  . 5 . . . . .
  . 5 . . . . .
  7 . . 7 7 7 7
solution:
  shading: |
    . . . . # # .
    # # . # # . .
    . . . . . . #
    . . . # . . #
    # . # # # # #
    # . # # # # #
    . . . . . . .
meta:
  difficulty: easy
  effort: 40
---
format: 1
genre: cave
id: cave-medium-1
title: Medium 1
grid: |
  . . . . . 4 .
  . . 5 . . . .
  . 7 . 7 . 6 .
  . . 6 . . . 2
  . . . . . . .
  6 . 6 . . . .
  . . . 8 . . 8
solution:
  shading: |
    # # . . . . #
    # . . # # # #
    # . . . . . .
    # # . . . # .
    # # # # . # #
    . . . . . # .
    . . . . . . .
meta:
  difficulty: medium
  effort: 2222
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
  . . 6 . 4 4 . .
  . . . 4 . . . .
  . 8 6 6 . . . 6
  2 . . . . . . .
  . . . . . . . 8
  3 . . . 6 7 5 .
  . . . . 4 . . .
  . . 9 6 . 9 . .
solution:
  shading: |
    # # . . . . # .
    # # . . # # # .
    # . . . . # # .
    . . # # # # # .
    # . . # # . . .
    . . . # . . . .
    # . . # . . # #
    # # . . . . . .
meta:
  difficulty: hard
  effort: 4162
---
format: 1
genre: cave
id: cave-hard-2
title: Hard 2
grid: |
  . . 10 . . . . . 9
  3 5 .  . . . 2 . .
  . . .  . 9 . . . .
  . . .  . . 3 . . .
  . 9 .  . . . . 3 .
  . 7 .  . . . . . .
  . 5 .  . . . . . .
  . 5 .  . 9 . 6 . 6
  . . 2  . . . . . .
solution:
  shading: |
    # . . . . . . . .
    . . . # . # . # .
    # . . # . # # # #
    # # # # . . . # .
    . . . . . # . . .
    . . . # . # . # .
    # . # # . # . # .
    # . # # . # . # .
    # . . # . # . # .
meta:
  difficulty: hard
  effort: 4461
---
format: 1
genre: cave
id: cave-expert-1
title: Expert 1
grid: |
  . 4 . 3 . . . 3
  . 3 . . . . 4 .
  . 6 . . . . . .
  6 . . . . 3 . 6
  . . . . . . . .
  . . 4 . . . . 6
  . . . 4 . . . .
  . . . 7 . 5 . .
solution:
  shading: |
    . . # . # . . .
    # . # . # # . #
    . . . . # # . .
    . # # # # . . .
    . . . # # # # .
    . # . . # . . .
    . # . . # # . #
    . # # . . . . .
meta:
  difficulty: expert
  effort: 12150
---
format: 1
genre: cave
id: cave-expert-2
title: Expert 2
grid: |
  . .  7 4 4 . . . .
  . .  8 . . . . . 3
  3 .  7 . . . 7 6 .
  . .  . . . . 7 . .
  . 11 . . . 4 . . .
  . .  . 5 . . . . .
  . .  . . . 5 8 . .
  5 .  . . . . . 3 .
  . .  . 6 . . . 4 .
solution:
  shading: |
    # # . . . # # # #
    # . . . . # # . .
    . . . # # # . . .
    # . . # # . . . #
    . . . . # . . . #
    . . # . # # . # #
    . . # . # . . . .
    . . # . . . # . #
    # . # . . # # . .
meta:
  difficulty: expert
  effort: 9367
