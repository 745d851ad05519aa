format: 1
genre: tapa
id: tapa-example
title: Example
grid: |
  . . . . 3
  . 3 . . .
  1 . . . 1/2
  . . . 6 .
  0 . . . .
solution:
  shading: |
    . . . # .
    . . # # #
    . # # . .
    . . # . #
    . . # # #
meta:
  difficulty: easy
  effort: 80
---
format: 1
genre: tapa
id: tapa-easy-1
title: Easy 1
grid: |
  . . 1/1 3   . .
  3 . .   .   . 4
  . . .   .   . .
  . . 6   1/5 . .
  3 . .   .   . 4
  2 . .   .   . 2
solution:
  shading: |
    . . . . # #
    . # . # # .
    # # # . # .
    . # . . # #
    . # # # # .
    . # . . # .
meta:
  difficulty: easy
  effort: 314
---
format: 1
genre: tapa
id: tapa-easy-2
title: Easy 2
grid: |
  . . . 1/2   . . 2
  5 . . 1/1/3 . . .
  . . . .     . . 2/2
  . . . .     . . .
  3 . . .     . . .
  . . . 2     . . 3
  1 . . 0     . . .
solution:
  shading: |
    # # # . # . .
    . # . . # # #
    # # # . # . .
    . # . # # # #
    . # # # . # .
    . # . . . # .
    . . . . . # .
meta:
  difficulty: easy
  effort: 877
---
format: 1
genre: tapa
id: tapa-medium-1
title: Medium 1
grid: |
  1   . .   2 .   .   2
  .   . .   . .   .   .
  .   . 1/4 . .   .   5
  1/3 . .   . .   .   .
  .   . .   . 1/5 .   .
  .   . .   . .   .   2
  3   . 5   . .   1/1 .
solution:
  shading: |
    . . . . . . .
    # . . # # # #
    # # . . . # .
    . # # # # # #
    # . # . . # .
    # # # # . # .
    . # . # # . .
meta:
  difficulty: medium
  effort: 714
---
format: 1
genre: tapa
id: tapa-medium-2
title: Medium 2
grid: |
  0 .   . .   .   . 1/2 2
  2 .   . .   3/3 . .   .
  . .   . .   .   . .   .
  . 1/4 . 1/3 5   . .   .
  . .   . 4   5   . 5   .
  . .   . .   .   . .   .
  . .   . 8   .   . .   1
  1 3   . .   .   . .   1
solution:
  shading: |
    . . # # # # . .
    . . # . . . # #
    # # # # # # . #
    # . . . . # # #
    . . # . . # . .
    . . # # # # . .
    . # # . # . . .
    . . # # # # # .
meta:
  difficulty: medium
  effort: 800
---
format: 1
genre: tapa
id: tapa-hard-1
title: Hard 1
grid: |
  .   3 .     .   .     .   1/2 .
  1   . .     .   .     .   .   .
  1/2 . .     .   1/1/2 1/4 .   5
  .   . .     .   .     .   .   .
  .   . .     .   .     .   .   .
  4   . 1/1/3 1/3 .     .   .   2
  .   . .     .   .     .   .   1
  .   3 .     .   .     .   2   .
solution:
  shading: |
    . . # . # # . .
    . # # # # . # #
    . . # . . . # .
    # # # # . # # #
    . # . # # . # .
    . # . . # # # .
    # # . # . # . .
    # . . # # # . .
meta:
  difficulty: hard
  effort: 642
---
format: 1
genre: tapa
id: tapa-hard-2
title: Hard 2
grid: |
  2 . .   .   .   .   .   .   2
  . . 1/5 1/4 .   1/2 1/1 .   .
  . . .   .   .   .   .   .   .
  . . 2/3 .   .   .   6   .   .
  . . .   .   .   .   .   .   .
  . . 4   .   5   .   1/4 .   .
  . 6 .   .   1/2 .   .   2/3 .
  . . .   .   .   .   .   .   .
  2 4 .   .   .   .   .   2   0
solution:
  shading: |
    . # # # # . . . .
    . # . . # . . # #
    . # . # . # . . #
    # # . # . # . # #
    # . . # # # # # .
    # . . # . . . # #
    # . # # . . # . #
    # # # . # . # . .
    . . # # # # # . .
meta:
  difficulty: hard
  effort: 2089
---
format: 1
genre: tapa
id: tapa-expert-1
title: Expert 1
grid: |
  . . . 2 . .   3
  3 . . . . .   .
  . . . . . .   .
  . 4 . 6 . 1/4 .
  . . . . . .   .
  . . . . . .   1/2
  0 . . 2 . .   .
solution:
  shading: |
    . # . . . # .
    . # . # # # #
    . # # # . # .
    . . # . . . #
    . . # # # # #
    . . . . # . .
    . . . . # # .
meta:
  difficulty: expert
  effort: 6125
---
format: 1
genre: tapa
id: tapa-expert-2
title: Expert 2
grid: |
  2 .   . .     . .   5   . . .
  . .   . 1     . .   .   . 4 .
  . 2/4 . .     3 .   1/5 . . 2
  . .   . 3     . .   2/3 . . .
  . 7   . .     . .   .   . . .
  . .   . .     . .   .   . 7 .
  . .   . 1/1/2 . .   6   . . .
  2 .   . 5     . 1/3 .   . 5 .
  . 4   . .     . .   6   . . .
  . .   . 4     . .   .   . . 1
solution:
  shading: |
    . . . . . # . # # #
    # # . . . # # # . .
    # . # . . # . . . .
    # . # . . # . # # #
    # . # . . # . # . #
    # # # # . # # # . #
    . # . . . # . # # #
    . # # . # . . # . .
    . . # # # # . # . .
    . . # . . # # # # .
meta:
  difficulty: expert
  effort: 7444
