format: 1
genre: tapa
id: tapa-example
title: Example
grid: |
  3 .   .   . 1/1 .
  . .   .   . 2/2 .
  . 1/4 1/5 . .   .
  . .   .   . .   .
  . .   .   . 4   .
  . 5   .   . .   .
solution:
  shading: |
    . # . . . .
    # # # # . #
    # . . # . #
    . # . # # #
    # # # # . .
    # . # . . .
meta:
  difficulty: easy
  effort: 357
---
format: 1
genre: tapa
id: tapa-easy-1
title: Easy 1
grid: |
  . .   . . .
  . 2/2 . . 3
  . 5   . . 4
  . .   . . .
  . 3   . . 3
solution:
  shading: |
    . # # # .
    # . . # .
    # . . # .
    # # # # #
    . . . # .
meta:
  difficulty: easy
  effort: 180
---
format: 1
genre: tapa
id: tapa-easy-2
title: Easy 2
grid: |
  . . 3     .   0 .
  . . .     .   . .
  . . 1/2/2 .   . .
  . . .     .   . 5
  5 . .     1/5 . .
  . . .     .   . .
solution:
  shading: |
    . # . . . .
    # # # . . .
    # . . # # #
    # # # . # .
    . # . . # #
    # # # # # .
meta:
  difficulty: easy
  effort: 141
---
format: 1
genre: tapa
id: tapa-medium-1
title: Medium 1
grid: |
  . .   . .   .   . .
  1 .   . .   .   . 5
  1 .   . 1/5 .   . .
  . 6   . .   .   . .
  . .   . .   1/2 . .
  . .   . .   2/2 . .
  . 2/2 . .   .   . .
solution:
  shading: |
    . . . # # # #
    . . # # . # .
    . # # . # # #
    . . # # . . #
    # # # . . # #
    # . # . . # .
    # . # # # . .
meta:
  difficulty: medium
  effort: 1643
---
format: 1
genre: tapa
id: tapa-medium-2
title: Medium 2
grid: |
  . . 1/1 . .   .   . 2
  . . .   . 5   .   . .
  . . .   . .   .   . .
  . . .   . .   1/3 . 1
  . . 3/3 . 2/3 .   . .
  . . .   . .   .   . .
  . . 5   . .   .   8 .
  1 . .   . 2/2 .   . .
solution:
  shading: |
    # # . . # # . .
    # . # . . # # #
    # . # . # # . .
    # # # # # . . .
    # . . . . . # .
    # # # # # # # #
    # . . # . # . #
    . . . # . # # #
meta:
  difficulty: medium
  effort: 2455
---
format: 1
genre: tapa
id: tapa-hard-1
title: Hard 1
grid: |
  .   .   . .   1/3 .
  .   1/3 . .   .   .
  .   .   . 1/3 .   .
  .   .   . 1/3 .   .
  1/2 .   . .   .   .
  .   .   . .   .   .
solution:
  shading: |
    . . # # . #
    . . # . # #
    # . # . . #
    # # # . . #
    . . # . # #
    . # # # # .
meta:
  difficulty: hard
  effort: 2666
---
format: 1
genre: tapa
id: tapa-hard-2
title: Hard 2
grid: |
  .   3 .   .   . . 2/2 .
  .   . .   .   . . 7   .
  .   . .   2/4 . . .   .
  1/1 . .   .   . 5 .   .
  .   . 3/3 .   . . 1/3 .
  .   . .   .   . . .   .
  1   . .   7   . . .   .
  .   . .   .   . 5 .   .
solution:
  shading: |
    . . . # # # . #
    # # # # . # . #
    # . . . # # # #
    . # # # # . . #
    . . . . # . . #
    . # # # . # . #
    . . # . # # # #
    . . # # # . # .
meta:
  difficulty: hard
  effort: 4440
---
format: 1
genre: tapa
id: tapa-expert-1
title: Expert 1
grid: |
  . . .   1 . . .   .   .
  5 . .   . . . .   1/1 .
  . . .   . . . 1/2 .   .
  . . 1/4 . . . 1/3 .   .
  . . .   . . . .   .   .
  . . 8   . . . .   .   .
  . . .   . . . 2/2 .   .
  . 4 .   5 . . .   .   .
  . . .   . . . .   4   .
solution:
  shading: |
    # # . . . # # . .
    . # . . # # . . .
    # # . . # . . # .
    # . . # # . . # .
    # # # # . # . # #
    . # . # . # . . #
    # # # # # # . . #
    # . . . # . # # #
    . . . . # # # . .
meta:
  difficulty: expert
  effort: 14485
---
format: 1
genre: tapa
id: tapa-expert-2
title: Expert 2
grid: |
  . 1/1 .   .     .     .     .   .   2 .
  . .   2/3 .     .     4     .   .   . .
  . .   .   1/1/2 .     .     .   1/2 . .
  5 .   .   .     .     .     .   .   . .
  . .   .   .     .     .     3/3 .   7 .
  . 6   .   .     .     .     .   .   . .
  . .   .   .     .     1/1/2 .   2/3 . .
  . 5   .   .     1/2/2 .     .   .   . .
  . .   .   .     .     .     3/3 .   . 5
  2 .   3   .     .     .     .   .   . .
solution:
  shading: |
    . . # # # . . . . .
    . # . . # . . . # #
    # # # . # # . . . #
    . # . # . # . # # #
    # # # # # # . # . .
    # . # . . # . # # #
    . . # # # . . . . #
    . . # . . # # # # #
    # # # # # . . . # .
    . . . . # # # # # #
meta:
  difficulty: expert
  effort: 10487
