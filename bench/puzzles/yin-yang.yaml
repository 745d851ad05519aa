---
format: 1
genre: yin-yang
id: yin-yang-10x10-bench-1
grid: |
  . . . . . . . . . .
  . . . . . . b . . .
  . b . w . . . . . .
  b . . . . . b . . .
  . b b . w . . b b b
  . . . . . b . . w .
  . b . b . . . . . w
  . b . b . . b w . .
  . . b . b b . w . .
  . . . . . . . . . .
solution:
  shading: |
    # # # # # # # # # #
    # . . . # . # . . #
    # # # . # . . . # #
    # . . . . . # . . #
    # # # # . # # # # #
    . . . . . # . . . .
    . # . # . # # # # .
    . # . # . . # . # .
    . # # # # # # . # .
    . . . . . . . . . .
meta:
  difficulty: easy
  effort: 339
---
format: 1
genre: yin-yang
id: yin-yang-10x10-bench-2
grid: |
  . . . . . . . . . .
  . . . . w . w . . .
  . . w . . . . . . w
  . . . . b . . . . .
  w w . . b b b . b .
  . b b . . . . . . .
  b . . . . . b . . .
  . . w . b . . . b .
  . . w . . . . . . .
  . . . . . . . . . .
solution:
  shading: |
    . . . . . . . . . .
    . # # # . # . # # .
    . # . # # # # # . .
    . # . . # . . . . #
    . . . # # # # . # #
    # # # # . . . . . #
    # . . . . # # # . #
    # # . # # # . # # #
    # . . . . . . . . #
    # # # # # # # # # #
meta:
  difficulty: medium
  effort: 371
---
format: 1
genre: yin-yang
id: yin-yang-10x10-bench-3
grid: |
  . . . . . . . w . .
  . . b . . . w . . .
  . . . b b . b b . .
  . . w w . . . . b .
  . w . . w . b . . .
  . . . w . . . b . .
  . b . . w . . b . .
  . . b . . . b . . .
  . . . . w . b b . .
  b . . . . . . . . .
solution:
  shading: |
    # # # # # # # . . .
    # . # . . . . . # .
    # . # # # # # # # .
    # . . . . . . . # .
    # . # # . # # # # .
    # . # . . . . # . .
    # # # # . # # # # .
    # . # . . . # . . .
    # . # # . # # # # .
    # . . . . . . . . .
meta:
  difficulty: easy
  effort: 387
