format: 1
genre: kurotto
id: kurotto-example
title: Example
grid: |
  0 9 . . .
  . . . . .
  6 . . 5 .
  . . . . .
  o . . . 3
solution:
  shading: |
    . . # # .
    . # . # .
    . # . . #
    # # # . #
    . # . # .
meta:
  difficulty: easy
  effort: 127
---
format: 1
genre: kurotto
id: kurotto-easy-1
title: Easy 1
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
  difficulty: easy
  effort: 130
---
format: 1
genre: kurotto
id: kurotto-easy-2
title: Easy 2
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
  difficulty: easy
  effort: 208
---
format: 1
genre: kurotto
id: kurotto-medium-1
title: Medium 1
grid: |
  8 . . . . . 10
  . . . 0 2 . .
  o . . . . . .
  o . . . o o .
  . 8 . . . . .
  . . 5 . . . .
  . . . . . 6 .
solution:
  shading: |
    . # # . # # .
    # # . . . . #
    . # # . . # #
    . # # . . . #
    . . . # # # #
    . . . . . . .
    # # # # # . #
meta:
  difficulty: medium
  effort: 328
---
format: 1
genre: kurotto
id: kurotto-medium-2
title: Medium 2
grid: |
  . .  5 . 8 . . .
  . .  . . . . . 1
  . .  . . . . . 10
  0 0  . . . 6 . .
  . .  . . . . . .
  o .  . . 6 . . .
  . 12 . . . 0 . .
  . .  . . . . . 4
solution:
  shading: |
    # # . # . # . #
    # # . . # . . .
    . . # # # # # .
    . . . . . . . #
    . . # # # . . #
    . # # # . . . #
    # . . . . . . #
    # # # # # . . .
meta:
  difficulty: medium
  effort: 294
---
format: 1
genre: kurotto
id: kurotto-hard-1
title: Hard 1
grid: |
  0 . . 2 . . . 3
  . . . . . . 4 .
  . . . . . 4 . .
  . o . . o . . .
  . 8 o . 7 . . .
  . . . o o o . .
  . o o . . o . .
  . . 7 . . . 0 1
solution:
  shading: |
    . . # . . # # .
    . # . # . # . .
    # # # . . . # .
    # . . # . . . #
    # . . # . # # #
    . # # . . . # .
    # . . # # . . #
    # # . # # . . .
meta:
  difficulty: hard
  effort: 142
---
format: 1
genre: kurotto
id: kurotto-hard-2
title: Hard 2
grid: |
  . . . . .  . . . .
  o . . . .  . . o o
  . 3 . o 10 . 7 . o
  . . . . .  8 o . o
  7 . . . .  . . . .
  . . . 6 .  . . o 7
  3 . . . .  . . . .
  . . 0 . 1  . . . .
  2 . . . .  4 . . 1
solution:
  shading: |
    # # . # # # # # #
    . # . # # # . . .
    . . . . . . . # .
    # . # . # . . # .
    . # # # . # # # #
    # . # . . # . . .
    . # . # . . # . .
    # . . . . . # . #
    . # . . # . # . .
meta:
  difficulty: hard
  effort: 589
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
  effort: 754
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
  effort: 834
