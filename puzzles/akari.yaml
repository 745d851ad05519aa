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
  effort: 30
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
  effort: 43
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
  effort: 65
---
format: 1
genre: akari
id: akari-medium-1
title: Medium 1
grid: |
  1 . . . . 1 .
  . . . 0 . . 2
  . . . . . . .
  # . . 1 . . #
  . . . . . . .
  . . . . 1 . .
  . 2 . . . . 1
solution:
  objects: |
    . . * . . . *
    * . . . . . .
    . . . . . . *
    . . . . * . .
    . . . . . * .
    . * . . . . *
    * . . . * . .
meta:
  difficulty: medium
  effort: 86
---
format: 1
genre: akari
id: akari-medium-2
title: Medium 2
grid: |
  . . . . . . 1 .
  0 . . . . 2 . #
  . . . . . . . .
  . . . . . . . #
  . . . . # . . .
  # . . 3 . . 2 .
  . . . . 2 . 0 .
  0 . . . . . . .
solution:
  objects: |
    . * . . . . . *
    . . . . * . . .
    . . . . . * . .
    * . . . . . . .
    . . . * . . * .
    . . . . * . . *
    . . . * . . . .
    . . * . . . . .
meta:
  difficulty: medium
  effort: 130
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
  effort: 139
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
  effort: 179
---
format: 1
genre: akari
id: akari-expert-1
title: Expert 1
grid: |
  . . . . . . 0 . 1
  . 2 . # . . . . .
  . . . . . . . . .
  . . . . . . . 2 .
  1 . . # . . . . .
  . # . . 1 . . . .
  2 . . . . . . . .
  . . . . # . 0 . .
  0 . . 1 . . . . .
solution:
  objects: |
    . * . . . . . . .
    * . . . . . . . *
    . . . . . . . * .
    . . . . . . * . .
    . . * . * . . . .
    * . . . . . . * .
    . * . . . . . . .
    . . . * . . . . .
    . . . . . * . . .
meta:
  difficulty: expert
  effort: 235
---
format: 1
genre: akari
id: akari-expert-2
title: Expert 2
grid: |
  . . . . 1 . 1 . 0 .
  . . . . . . . . 0 .
  . . . 0 . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  2 . . . . 1 0 . . .
  . . . . . . . . . 1
  . . . . . . . . . .
  . . . 1 . # . . . .
  1 # . . # 1 . 1 . 0
solution:
  objects: |
    . . . * . . . . . .
    . . . . . . * . . .
    . . . . . . . . . .
    . . . . . * . . . .
    * . . . . . . . . .
    . * . . . . . . . *
    . . . . . * . . . .
    . . . . . . . * . .
    * . . . * . . . * .
    . . * . . . * . . .
meta:
  difficulty: expert
  effort: 405
