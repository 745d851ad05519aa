format: 1
genre: tapa
id: tapa-example
title: Example
grid: |
  . . .   .   .
  . . .   1/1 .
  . . 1/1 .   .
  . . 1/4 .   .
  . . .   .   .
solution:
  shading: |
    # # # . .
    # . . . .
    # # . . #
    # . . # #
    # # # # .
meta:
  difficulty: easy
  effort: 79
---
format: 1
genre: tapa
id: tapa-easy-1
title: Easy 1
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
  difficulty: easy
  effort: 118
---
format: 1
genre: tapa
id: tapa-easy-2
title: Easy 2
grid: |
  . 3 . .   . .   0
  . . . 2/3 . .   .
  . 8 . 3/3 . .   .
  . . . .   . .   .
  . . . .   . 3/3 .
  . . 6 .   . .   .
  3 . . .   . .   1
solution:
  shading: |
    . . . . # . .
    # # # . # . .
    # . # . # # #
    # # # . # . #
    . # . . # . #
    # # . # # . #
    . # # # . . .
meta:
  difficulty: easy
  effort: 156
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
  effort: 157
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
  effort: 253
---
format: 1
genre: tapa
id: tapa-hard-1
title: Hard 1
grid: |
  . . .   1   . .   . .
  . 6 .   .   . 3   . 5
  . . .   .   . 3   . .
  . . .   1/2 . .   . .
  . . 1/2 .   . 6   . .
  . . 1/3 .   . .   . .
  . . .   .   . 2/4 . .
  3 . .   .   . .   . .
solution:
  shading: |
    # . . . . . # #
    # . # . . . # .
    # # # . . . # #
    # . # . . . # .
    # # . . # . # .
    . # . . # # # #
    # # . # # . . #
    . # # # . # # #
meta:
  difficulty: hard
  effort: 234
---
format: 1
genre: tapa
id: tapa-hard-2
title: Hard 2
grid: |
  1 . .   .     . .   .   1/2 .
  . . .   .     . .   .   .   .
  2 . .   4     . .   2/4 .   .
  . . .   .     . .   .   .   .
  . . .   1/1/2 . .   .   .   .
  3 . .   .     . 1/5 .   1/5 .
  . . 3/3 .     . .   .   .   .
  . . .   .     . .   .   7   .
  . 2 .   .     . .   .   .   .
solution:
  shading: |
    . # # # # # . . #
    . . # . . # # . #
    . . # . . # . # #
    # # # # . # . # .
    . # . . # # # # #
    . # . # . . # . .
    . # . # # . # . #
    # # . # . . # . #
    . . . # # # # # #
meta:
  difficulty: hard
  effort: 313
---
format: 1
genre: tapa
id: tapa-hard-3
title: Hard 3
grid: |
  . 5 .   . . 3   . . 2
  . . .   . . .   . . .
  . . 2/2 . . .   . . .
  . . .   . . .   . 8 .
  . . .   . . 1/4 . . .
  . . 1/4 . . .   . . .
  . . .   . . 1/1 . . .
  . . 2/4 . . 1/1 . 5 .
  2 . .   . . .   . . .
solution:
  shading: |
    # . # # # . . # .
    # # # . # # . # .
    # . . . # . # # #
    # # # . # # # . #
    # . # # . . # # #
    # . . # # . . . #
    # # . # . . . . #
    . # . # # . . . #
    . # # . . . # # #
meta:
  difficulty: hard
  effort: 431
---
format: 1
genre: tapa
id: tapa-hard-4
title: Hard 4
grid: |
  .   . .   1/2 .     . .   . . 1/1
  2/2 . .   .   5     . .   . . .
  .   . .   .   .     . 7   . . .
  2/2 . .   .   .     . .   . . 2/2
  .   . .   .   1/5   . 2/4 . . .
  .   . .   .   .     . .   . 6 .
  .   . .   .   .     . .   . . .
  .   . 2/2 .   .     . 6   . 7 .
  .   . .   .   1/1/2 . .   . . .
  .   5 .   .   .     3 .   . 4 .
solution:
  shading: |
    # # # . # # . # # .
    . . # . . # # # . #
    # # # . # # . # # #
    . . # # . # . # . .
    # # # . . # . # # #
    # . # # # # # . . #
    # . . # . # . . # #
    # . . # . # . # . #
    # # # . . # # # # #
    # . # # . . # . . #
meta:
  difficulty: hard
  effort: 306
