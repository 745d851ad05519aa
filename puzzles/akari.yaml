format: 1
genre: akari
id: akari-example
title: Example
grid: |
  2 . 1 . .
  . . . . .
  . . . . .
  . . . . .
  . . 1 . 0
solution:
  objects: |
    . * . . *
    * . . . .
    . . . * .
    . . * . .
    . . . . .
meta:
  difficulty: easy
  effort: 10
---
format: 1
genre: akari
id: akari-easy-1
title: Easy 1
grid: |
  . . # 0 . .
  . . . . . .
  . . . . . .
  # . . . . 2
  . . 1 2 . .
  . # . . # .
solution:
  objects: |
    * . . . . .
    . . . . * .
    . . . . . *
    . . . * . .
    . * . . . *
    * . . * . .
meta:
  difficulty: easy
  effort: 96
---
format: 1
genre: akari
id: akari-easy-2
title: Easy 2
grid: |
  . # # . 0 . .
  . . . . . . #
  . . . . # . .
  1 . . 2 . . #
  . . 2 . . . .
  # . . . . . .
  . . # . 1 2 .
solution:
  objects: |
    . . . . . . *
    . . . * . . .
    * . . . . . *
    . . * . * . .
    . * . . . . .
    . . . . . * .
    * . . * . . *
meta:
  difficulty: easy
  effort: 19
---
format: 1
genre: akari
id: akari-medium-1
title: Medium 1
grid: |
  . 2 . . . 0 .
  # . # . . . .
  . # . 2 . # .
  . . 3 . . . .
  . . . . . . 1
  0 . 1 . . . #
  . . . . 0 # .
solution:
  objects: |
    * . . * . . .
    . * . . * . .
    * . * . . . *
    . * . * . . .
    . . . . . * .
    . . . . . . .
    . . * . . . *
meta:
  difficulty: medium
  effort: 318
---
format: 1
genre: akari
id: akari-medium-2
title: Medium 2
grid: |
  . . 2 . . . 1 .
  0 . . . . . . .
  . . # . . 0 . 0
  . . . . . . . .
  . . . . . . . .
  # . # . . # . .
  . . . . . . . 0
  . 0 . . . # . .
solution:
  objects: |
    . * . . * . . *
    . . * . . . . .
    . . . . . . . .
    * . . . . . . .
    . . . . . . . *
    . . . . . . . .
    * . . . . . . .
    . . . * . . * .
meta:
  difficulty: medium
  effort: 225
---
format: 1
genre: akari
id: akari-hard-1
title: Hard 1
grid: |
  1 . . 1 . . 1 .
  . . . . . . . .
  . 1 . . . . . 1
  . . . . . . 1 .
  . # . . . . . .
  2 . . . . . 1 .
  . . . . . . . .
  . 2 . . 1 . . #
solution:
  objects: |
    . * . . . . . *
    . . . * . . . .
    . . . . . . * .
    . * . . . . . .
    * . . . . * . .
    . * . . . . . *
    . . . . * . . .
    * . * . . . * .
meta:
  difficulty: hard
  effort: 3690
---
format: 1
genre: akari
id: akari-hard-2
title: Hard 2
grid: |
  . . 2 . . . # . .
  . 2 . . . . . 3 .
  . . . . . . . . .
  # . 1 . 1 . # . 1
  0 . # . . . 0 . #
  # # . . . . . # 0
  . . 1 . . . # . .
  . . . # . 0 . . .
  1 # . # . 1 . # #
solution:
  objects: |
    . * . * . . . * .
    * . . . . . * . *
    . . . . * . . . .
    . * . . . . . * .
    . . . . . . . . .
    . . . . . * . . .
    . * . . * . . * .
    * . . . . . . . *
    . . * . . . * . .
meta:
  difficulty: hard
  effort: 584
---
format: 1
genre: akari
id: akari-expert-1
title: Expert 1
grid: |
  . . . . . . # . # .
  . . 2 . 1 # . . 0 .
  1 # # . . . . . . .
  . . . . . . 1 . . .
  1 . . . 1 . . . 0 .
  . 1 . . . 2 . . . #
  . . . # . . . . . .
  . . . . . . . # # 1
  . # . . 0 1 . 2 . .
  . # . # . . . . . .
solution:
  objects: |
    . . * . . . . . . .
    * . . * . . * . . .
    . . . . . . . * . .
    . . . . . * . . . *
    . * . . . . . . . .
    . . . . * . * . . .
    * . . . . . . . . *
    . . . . . * . . . .
    . . * . . . . . * .
    . . . . . . . * . .
meta:
  difficulty: expert
  effort: 12390
---
format: 1
genre: akari
id: akari-expert-2
title: Expert 2
grid: |
  . . . . . . . . #
  . . . 0 . 1 . . .
  0 . . . . . . # .
  . . . . . 0 . . 0
  . . . . . . . . .
  1 . . # . . . . .
  . 1 . . . . . . 0
  . . . 1 . 2 . . .
  # . . . . . . . .
solution:
  objects: |
    . . . . . * . . .
    . * . . . . . . *
    . . . . . . * . .
    . . . * . . . . .
    * . . . . . . . .
    . . . . . * . . .
    . . * . . . . . .
    * . . . * . . * .
    . . . . . * . . .
meta:
  difficulty: expert
  effort: 14181
