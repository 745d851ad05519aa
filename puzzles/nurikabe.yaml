format: 1
genre: nurikabe
id: nurikabe-example
title: Example
grid: |
  . . . . .
  . . . . .
  . . 1 . .
  . 7 . . .
  . . . 5 .
solution:
  shading: |
    . . . # #
    . # # # .
    . # . # .
    . . # # .
    # # # . .
meta:
  difficulty: easy
  effort: 145
---
format: 1
genre: nurikabe
id: nurikabe-easy-1
title: Easy 1
grid: |
  . . . . 5 .
  . 3 . . . .
  1 . . . . .
  . . . . 3 .
  . . . . . .
  . 2 . . . .
solution:
  shading: |
    # # # # . .
    # . . # . .
    . # . # # .
    # # # # . #
    # . # . . #
    # . # # # #
meta:
  difficulty: easy
  effort: 187
---
format: 1
genre: nurikabe
id: nurikabe-easy-2
title: Easy 2
grid: |
  . . . . 4 . .
  . . . 1 . . .
  . 3 . . 1 . .
  . . . . . 1 .
  4 . . . . . .
  . . . . . . 2
  4 . . . . . .
solution:
  shading: |
    # # # # . . .
    # . # . # # .
    # . . # . # #
    # # # # # . #
    . . . . # # #
    # # # # # . .
    . . . . # # #
meta:
  difficulty: easy
  effort: 151
---
format: 1
genre: nurikabe
id: nurikabe-medium-1
title: Medium 1
grid: |
  . .  . . . . .
  . .  . 1 . 4 .
  . .  . . 1 . .
  . .  . . . . .
  . .  . . . . .
  . .  . 5 . . .
  . 10 . . 6 . .
solution:
  shading: |
    . . # # # . .
    . . # . # . .
    . # # # . # #
    . # . # # # .
    . # . . . # .
    . # # . # # .
    . . # # . . .
meta:
  difficulty: medium
  effort: 2479
---
format: 1
genre: nurikabe
id: nurikabe-medium-2
title: Medium 2
grid: |
  . 2 . . . .
  . . . . . 2
  7 . . . . .
  . . . . . .
  2 . . . . .
  . . 6 . . .
solution:
  shading: |
    . . # # # .
    # # # . # .
    . . . . # #
    # # . . # .
    . # # # # .
    . # . . . .
meta:
  difficulty: medium
  effort: 990
---
format: 1
genre: nurikabe
id: nurikabe-hard-1
title: Hard 1
grid: |
  . . 3 . . . .
  . . . 7 . . .
  . . . . . . .
  . . . . . . .
  1 . . 1 . . .
  . . 1 . . . 11
  1 . . . . . .
solution:
  shading: |
    . . . # # # .
    # # # . . # .
    # . . . . # .
    # # . # # # .
    . # # . # . .
    # # . # # . .
    . # # # . . .
meta:
  difficulty: hard
  effort: 3166
---
format: 1
genre: nurikabe
id: nurikabe-hard-2
title: Hard 2
grid: |
  . . .  . 5 . . . 1
  . . .  1 . . . . .
  . . .  . . . . . 1
  . . 1  . . . . 3 .
  . . .  . . . . . .
  . . .  . 4 . . 1 .
  . . 16 . . . 5 . .
  . . .  1 . . . . .
  . . .  . . . . . .
solution:
  shading: |
    . . # # . . . # .
    . . # . # . . # #
    . # # # # # # # .
    . # . # . # . . #
    . # # . . # . # #
    . . # # . # # . #
    . . . # # . . # #
    . . # . # . . . #
    . . # # # # # # #
meta:
  difficulty: hard
  effort: 1468
---
format: 1
genre: nurikabe
id: nurikabe-expert-1
title: Expert 1
grid: |
  . . 5 . . . . . .
  . . . . . 1 . . .
  . . . . . . 5 . .
  3 . . . . . . . .
  . 4 . . . . . . .
  . . . . 6 . . . .
  . . . 1 . . . . .
  . . . . . . 3 . .
  . . . . 9 . . . .
solution:
  shading: |
    # # . . . # # # #
    . # . . # . # . #
    . # # # # # . . #
    . # . . # . . # #
    # . . # # # # # .
    # # # # . . . . .
    . . # . # # # # #
    . . # # # . . . #
    . . . . . # # # #
meta:
  difficulty: expert
  effort: 27197
---
format: 1
genre: nurikabe
id: nurikabe-expert-2
title: Expert 2
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . 10
  . 1 . . . . . . .
  . . . 4 . . . . 2
  . . . . 1 . . . .
  . . . . . . . 7 .
  2 . . . . . . . .
  . . 5 . . . . . .
solution:
  shading: |
    # # # # # # # # #
    # . . . . . . . .
    # # # # # # # . .
    # . # . . . # # #
    # # # . # # # . .
    # . . # . # . # #
    # # . # # # . . #
    . # . # . . . . #
    . # . # # # # # #
meta:
  difficulty: expert
  effort: 38352
