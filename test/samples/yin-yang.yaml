format: 1
genre: yin-yang
id: yin-yang-example
title: Example
grid: |
  b . . . b
  . . b . .
  . b . . .
  . . . . .
  . . . . w
solution:
  shading: |
    # # # # #
    . . # . .
    . # # # .
    . # . # .
    . . . . .
meta:
  difficulty: easy
  effort: 376
---
format: 1
genre: yin-yang
id: yin-yang-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . b . w . .
  . . w b . w
  . w . w w .
  . . . . . b
solution:
  shading: |
    . . . . . .
    . # # # # .
    . # . . # .
    # # . # # .
    # . . . . .
    # # # # # #
meta:
  difficulty: easy
  effort: 99
---
format: 1
genre: yin-yang
id: yin-yang-easy-2
title: Easy 2
grid: |
  . . . . . .
  w . . . . .
  . . b . b .
  . . . b . .
  b . w w w .
  . . . . . w
solution:
  shading: |
    . . . . . .
    . # # . # .
    . . # . # .
    # # # # # .
    # . . . . .
    # # # # # .
meta:
  difficulty: easy
  effort: 379
