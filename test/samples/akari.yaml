format: 1
genre: akari
id: akari-example
title: Example
grid: |
  # . 3 . .
  . # . # .
  # . . . .
  # . # . 2
  # . 1 . .
solution:
  objects: |
    . * . * .
    * . * . *
    . . . . .
    . . . * .
    . * . . *
meta:
  difficulty: easy
  effort: 70
---
format: 1
genre: akari
id: akari-easy-1
title: Easy 1
grid: |
  . 1 . . . 1
  # . . 1 . .
  . . . . . .
  1 . . . . .
  . 0 . . . .
  . . . 0 . 1
solution:
  objects: |
    * . . . * .
    . . * . . .
    * . . . . .
    . . . * . .
    . . . . . *
    * . . . . .
meta:
  difficulty: easy
  effort: 17
---
format: 1
genre: akari
id: akari-easy-2
title: Easy 2
grid: |
  . 2 . 1 . . .
  . . # . . # .
  # . . . . . 2
  . # . . # . .
  2 . . . # . .
  . . 3 . . 2 .
  . . . # . . .
solution:
  objects: |
    * . * . . * .
    . . . . * . *
    . * . . . . .
    * . . . . . *
    . . * . . * .
    * . . * . . .
    . . * . . * .
meta:
  difficulty: easy
  effort: 138
