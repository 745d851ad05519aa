format: 1
genre: kurotto
id: kurotto-example
title: Example
grid: |
  o . 7 . . .
  . 2 . . . .
  . 3 . . . .
  2 3 4 0 8 .
  o . . . 3 4
  . . . . . .
solution:
  shading: |
    . . . # # #
    # . . # # #
    # . # . # .
    . . . . . #
    . # # . . .
    . # . # # #
meta:
  difficulty: easy
  effort: 136
---
format: 1
genre: kurotto
id: kurotto-easy-1
title: Easy 1
grid: |
  . 1 5 . .
  2 2 . 5 .
  . 7 . 2 .
  . . . 4 .
  . . . . .
solution:
  shading: |
    # . . # #
    . . # . #
    # . # . .
    . # . . .
    . # # # .
meta:
  difficulty: easy
  effort: 69
---
format: 1
genre: kurotto
id: kurotto-easy-2
title: Easy 2
grid: |
  o o . . . 1
  . . . . . .
  o . o . . 0
  . . . . . 1
  9 . 2 . . 1
  . 0 . . . .
solution:
  shading: |
    . . # . # .
    # # # # . .
    . # . # . .
    # # . . # .
    . . . # . .
    . . . # . #
meta:
  difficulty: easy
  effort: 94
---
format: 1
genre: kurotto
id: kurotto-medium-1
title: Medium 1
grid: |
  . 7 . 6 . .
  . 7 . . . 1
  9 . . . . .
  . . . 1 . .
  . . . 3 . 0
  . 0 . . . .
solution:
  shading: |
    # . # . # .
    # . # # . .
    . # # . . #
    # . . . # .
    # . # . . .
    . . . # # .
meta:
  difficulty: medium
  effort: 990
---
format: 1
genre: kurotto
id: kurotto-medium-2
title: Medium 2
grid: |
  . . . 11 . . .
  7 . . 12 . . .
  . 7 7 .  7 . .
  . 4 . .  1 . 1
  . . 7 o  . 6 .
  . . . .  . . o
  2 . . 5  o . .
solution:
  shading: |
    # # # . # # #
    . # # . # # #
    # . . # . . .
    # . # . . # .
    . # . . . . .
    # . # # # # .
    . # . . . # .
meta:
  difficulty: medium
  effort: 889
---
format: 1
genre: kurotto
id: kurotto-hard-1
title: Hard 1
grid: |
  . . . . .  . .
  . . 6 . .  . o
  4 8 2 . 11 . .
  . . . 2 .  . .
  . 4 . . .  . 10
  . 8 . . 3  . .
  . . . . .  . 1
solution:
  shading: |
    # # # . # # #
    . # . # . # .
    . . . # . # #
    # # . . . # #
    # . . . . # .
    # . # # . . #
    . # . # . . .
meta:
  difficulty: hard
  effort: 5378
---
format: 1
genre: kurotto
id: kurotto-hard-2
title: Hard 2
grid: |
  . . . . .  . . . .
  . . . . .  . . o o
  1 3 . o 10 . 0 . o
  . . . . .  7 . . o
  7 . . . .  . . . .
  . 7 . . .  . . o 6
  . . . . 1  . . . .
  . . 0 . 1  . . . .
  2 . . . .  4 . . 1
solution:
  shading: |
    # # . # # # # # #
    . # . # # # . . .
    . . . . . . . . .
    # . # . # . . # .
    . # # # . # # # #
    # . # . . # . . .
    . # . # . . # . .
    # . . . . . # . #
    . # . . # . # . .
meta:
  difficulty: hard
  effort: 5422
---
format: 1
genre: kurotto
id: kurotto-expert-1
title: Expert 1
grid: |
  . . 3 . .  . .  . 4
  . . . . o  4 .  . .
  . 4 . . .  . 15 . .
  . 5 . . .  . .  . 0
  . . . 7 .  . .  8 .
  . . . . 7  . .  . .
  7 . 8 . .  . .  . .
  . . . . 11 . .  . 0
  . 1 . . .  . .  . 1
solution:
  shading: |
    # . . # . # . # .
    # . # # . . . # #
    # . . . # # . # .
    # . # . # . # . .
    . . . . . # # . .
    # # # # . . # # #
    . # . # # . # # .
    . . # . . # . . .
    # . . # # # . # .
meta:
  difficulty: expert
  effort: 36461
---
format: 1
genre: kurotto
id: kurotto-expert-2
title: Expert 2
grid: |
  o . . . . . 9 1  .
  . 9 . . . 9 . 0  .
  . . . . . . . .  .
  . . o . . . . 10 .
  . . . . . . . .  .
  . 5 8 . 3 . 9 8  .
  6 . . . . . . .  .
  . 5 . . 9 . . .  7
  . . . . 4 . . .  .
solution:
  shading: |
    . # # # # # . . #
    . . # # # . . . .
    # . # . . . # . #
    # # . # # # # . #
    # . # # . . # . .
    # . . . . # . . #
    . . . # # . . # .
    # . # . . # # # .
    . # # # . . # # #
meta:
  difficulty: expert
  effort: 39324
