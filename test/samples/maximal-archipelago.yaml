format: 1
genre: maximal-archipelago
id: maximal-archipelago-example
title: Example
grid: |
  . . . . .
  . x x . .
  . x . . .
  . . . . .
  . x . . .
top: . 1 . . .
bottom: 2 . . 0 .
right: . 2 . 1 .
solution:
  shading: |
    . . # . .
    # . . . #
    . . # . .
    . # . . .
    # . . . #
meta:
  difficulty: easy
  effort: 50
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-easy-1
title: Easy 1
grid: |
  . . . . . x
  . . . . . .
  . x . . . .
  . . . . . .
  . . . . x .
  . . . . . .
top: . . . . . 1
bottom: . 1 1 2 . .
left: 3 0 3 . . .
right: . . . . 1 .
solution:
  shading: |
    # . # . # .
    . . . . . .
    # . . # . #
    . # . . . .
    . . . # . .
    # . . . # .
meta:
  difficulty: easy
  effort: 252
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-easy-2
title: Easy 2
grid: |
  x . . . x .
  . . . . . .
  . . . x . .
  . x . . . .
  . . . x . x
  . . . x . .
top: . 1 2 . . .
bottom: . . . 2 . 1
left: 2 . . . 1 3
right: . . . 2 . .
solution:
  shading: |
    . # . # . .
    . . . . # .
    . . # . . .
    # . . # . .
    . . . . # .
    # . # . . #
meta:
  difficulty: easy
  effort: 216
