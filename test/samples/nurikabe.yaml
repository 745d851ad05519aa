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
