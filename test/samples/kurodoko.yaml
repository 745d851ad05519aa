format: 1
genre: kurodoko
id: kurodoko-example
title: Example
grid: |
  . . . 6 .
  . 5 . . .
  . . . . .
  7 . . . 6
  . . . . 6
solution:
  shading: |
    . . # . .
    # . . . .
    . # . . #
    . . . . .
    . . . . .
meta:
  difficulty: easy
  effort: 359
---
format: 1
genre: kurodoko
id: kurodoko-easy-1
title: Easy 1
grid: |
  . 4 . 5 6 4
  . . . . . .
  . . . . . .
  . . . . . .
  9 . . . . .
  . . 7 . 3 .
solution:
  shading: |
    . . # . . .
    . . . . . .
    . . . . . #
    . # . # . .
    . . . . # .
    . # . . . #
meta:
  difficulty: easy
  effort: 523
---
format: 1
genre: kurodoko
id: kurodoko-easy-2
title: Easy 2
grid: |
  .  . . . . .  .
  .  . 3 . . .  .
  10 . . . 9 12 7
  .  . . . . .  .
  .  9 . . 6 .  .
  5  . . . . .  .
  .  . . . 3 .  .
solution:
  shading: |
    . . . . . . .
    . # . # . . #
    . . . . . . .
    . . # . # . #
    # . . . . . .
    . . . . # . .
    . # . . . # .
meta:
  difficulty: easy
  effort: 920
