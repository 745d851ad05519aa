format: 1
genre: hitori
id: hitori-example
title: Example
grid: |
  3 2 1 1 3
  1 3 2 1 4
  3 3 1 4 2
  5 4 4 2 1
  2 4 4 3 4
solution:
  shading: |
    # . # . .
    . . . # .
    . # . . .
    . . # . .
    . # . . #
meta:
  difficulty: easy
  effort: 595
---
format: 1
genre: hitori
id: hitori-easy-1
title: Easy 1
grid: |
  6 3 3 1 1 1
  3 4 2 1 5 6
  2 6 3 3 4 6
  2 3 1 4 4 5
  4 3 6 5 3 1
  3 1 4 1 2 2
solution:
  shading: |
    . # . # . #
    . . . . . .
    # . # . . #
    . . . . # .
    . # . . . .
    # . . # . #
meta:
  difficulty: easy
  effort: 168
---
format: 1
genre: hitori
id: hitori-easy-2
title: Easy 2
grid: |
  7 2 5 7 1 6 6
  1 3 7 7 2 3 6
  6 6 5 1 7 3 2
  2 7 6 2 5 1 3
  2 1 4 1 6 6 3
  5 5 4 6 3 4 1
  5 6 1 4 4 4 7
solution:
  shading: |
    # . # . . . #
    . . . # . # .
    . # . . . . .
    # . . . . . #
    . . . # . # .
    # . # . . . .
    . . . # . # .
meta:
  difficulty: easy
  effort: 178
