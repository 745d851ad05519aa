format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-example
title: Example
grid: |
  . . 2 . .
  . . 3 2 .
  . 1 4 . .
  . . . 1 1
  0 1 2 1 0
regions: |
  a a b b c
  a a b b c
  a a b b c
  a a d d c
  e f d d g
solution:
  shading: |
    . . . . #
    . # . # .
    . . # . .
    . . . # .
    . # . . .
meta:
  difficulty: easy
  effort: 150
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-easy-1
title: Easy 1
grid: |
  1 . 0 1 .
  . . . . .
  . . 2 . 0
  . 0 2 . .
  . 2 1 . .
regions: |
  a a b b b
  a a b b b
  a a c c d
  e e c c d
  f f f f d
solution:
  shading: |
    . . . . #
    . . . . .
    # . . # .
    . . # . .
    . # . . .
meta:
  difficulty: easy
  effort: 374
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-easy-2
title: Easy 2
grid: |
  1 1 . . 1 1
  . 2 1 1 . 2
  . . 3 3 . .
  . . . 1 . .
  . 3 2 . . .
  . . 1 0 . .
regions: |
  a b b b c c
  a b b b c c
  a d d e c c
  a d d e f f
  g d d e f f
  h h h i f f
solution:
  shading: |
    . . . . # .
    . . # . . .
    # . . . # .
    . # . # . .
    . . # . . .
    # . . . # .
meta:
  difficulty: easy
  effort: 527
---
format: 1
genre: surveyors-heyawake
id: surveyors-heyawake-medium-1
title: Medium 1
grid: |
  1 . 1 1 2 1
  . 2 1 2 3 1
  1 2 2 3 . .
  . . 2 . . .
  . . . . . 2
  0 . . . 1 0
regions: |
  a a b b b c
  a a b b b c
  a a d d e c
  f f d d e c
  f f g g g h
  i i g g g h
solution:
  shading: |
    # . . # . .
    . . . . . #
    # . . # . .
    . . # . # .
    . # . . . .
    . . . . # .
meta:
  difficulty: medium
  effort: 1443
