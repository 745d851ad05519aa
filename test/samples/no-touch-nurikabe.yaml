format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-example
title: Example
grid: |
  . 4 . . .
  . . . 4 .
  . . . . .
  . . 2 . .
  . . . . .
solution:
  shading: |
    . . # # #
    . . # . .
    # # # # .
    # . . # .
    # # # # #
meta:
  difficulty: easy
  effort: 183
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-easy-1
title: Easy 1
grid: |
  . . . . . .
  6 . . 2 . .
  . . . . . .
  . . . . . .
  . 5 . . 3 .
  . . . . . .
solution:
  shading: |
    . . # # # #
    . . # . . #
    . . # # # #
    # # # . . #
    . . # # . #
    . . . # # #
meta:
  difficulty: easy
  effort: 282
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-easy-2
title: Easy 2
grid: |
  . . . . 3 . .
  . . . . . . 2
  . . . . 1 . .
  3 . . . . . 1
  . . 9 . . . .
  . . . . . 3 .
  . . . . . . .
solution:
  shading: |
    # # . . . # .
    . # # # # # .
    . # . # . # #
    . # . # # # .
    # # . # . # #
    . . . # . . #
    . . . # # # #
meta:
  difficulty: easy
  effort: 238
