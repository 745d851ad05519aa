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
---
format: 1
genre: akari
id: akari-medium-1
title: Medium 1
grid: |
  # . . . 0 # .
  . . . . . . 2
  . . . . 1 . .
  . . 0 . . . 1
  . . . . 1 . .
  . . . . . . .
  . 1 . . . . #
solution:
  objects: |
    . . * . . . *
    . . . * . . .
    . . . . . . *
    . . . . * . .
    . * . . . . .
    . . . . . . *
    * . . . . * .
meta:
  difficulty: medium
  effort: 334
---
format: 1
genre: akari
id: akari-medium-2
title: Medium 2
grid: |
  . . . . . . 1 .
  . . . . . 2 . #
  1 . . . . . . .
  . . . . . . . #
  . . . . 2 . . .
  0 . . 3 . . # .
  . . . . . . 1 .
  0 . . . 0 . . .
solution:
  objects: |
    . * . . . . . *
    . . . . * . . .
    . . . . . * . .
    * . . . . . . .
    . . . * . . * .
    . . . . * . . *
    . . . * . . . .
    . . * . . . * .
meta:
  difficulty: medium
  effort: 250
---
format: 1
genre: akari
id: akari-hard-1
title: Hard 1
grid: |
  . 0 . . . . . .
  . . . . . . 1 .
  . . 2 . 2 . . .
  . # . . . 0 . .
  . . . . . . # .
  . 2 . . . . . 2
  1 . . . 0 . . .
  . . . . # . # .
solution:
  objects: |
    . . . . . * . .
    . . . . * . . .
    . * . * . . * .
    . . . . . . . .
    . . . . * . . *
    * . * . . . . .
    . . . . . . . *
    . * . . . * . .
meta:
  difficulty: hard
  effort: 1387
---
format: 1
genre: akari
id: akari-hard-2
title: Hard 2
grid: |
  . . . 1 . . # . 0
  . . . . . . . . .
  . . . 2 . . . . .
  0 . 2 . 3 . . . .
  . . . . . . . . 0
  . . . . . . . . .
  0 . . # . . . # .
  . . . 0 . . . . #
  . 1 . . . . 2 . .
solution:
  objects: |
    . . * . . . . . .
    * . . . . . . . .
    . * . . * . . . .
    . . . * . * . . .
    . . * . . . . . .
    . . . . . . . * .
    . . . . . . . . *
    . . . . . . * . .
    * . . . * . . * .
meta:
  difficulty: hard
  effort: 1273
---
format: 1
genre: akari
id: akari-expert-1
title: Expert 1
grid: |
  . . . 2 . 2 . . .
  . . . . . . . . .
  . . 1 . 0 . 1 . .
  . . . . . . . . .
  . . . . . # . . .
  . . . . . . . . 2
  . 1 . 1 . . 2 . .
  . . 1 . # . . . #
  . . . . . 1 . . .
solution:
  objects: |
    . . * . * . * . .
    . . . . . . . . .
    . * . . . . . * .
    . . . . . * . . .
    . . . * . . . . *
    . . . . . . * . .
    . . * . . * . . *
    * . . . . . . . .
    . . . * . . * . .
meta:
  difficulty: expert
  effort: 14175
---
format: 1
genre: akari
id: akari-expert-2
title: Expert 2
grid: |
  # . . . . . . . 1
  . . . . . . . . .
  . . . 1 . . . . .
  . 1 . . . . . 2 .
  1 . . . . . . . .
  . . . . 0 . . . .
  . . . . . . 2 . 1
  . 1 . . . 1 . . .
  . . # . 1 . . . .
solution:
  objects: |
    . . . . . . . * .
    . * . . . . . . .
    . . . . * . . . .
    * . . . . . . . *
    . . . . . . . * .
    . * . . . . * . .
    . . . . . * . . .
    . . * . . . . . *
    * . . * . . * . .
meta:
  difficulty: expert
  effort: 10217
