format: 1
genre: kurotto
id: kurotto-example
title: Example
grid: |
  o . . 4 1
  . . . . .
  . o . 5 .
  . . . . .
  3 1 . . o
solution:
  shading: |
    . # # . .
    # . # . #
    # . # . .
    # . . # .
    . . # . .
meta:
  difficulty: easy
  effort: 111
---
format: 1
genre: kurotto
id: kurotto-easy-1
title: Easy 1
grid: |
  . . . . . .
  . 4 1 o 3 .
  . . o 2 . .
  6 . . . . 5
  . . 2 2 . .
  o . 0 1 . 2
solution:
  shading: |
    # . # . # .
    # . . . . #
    # # . . . #
    . . . # # .
    # # . . . #
    . . . . # .
meta:
  difficulty: easy
  effort: 257
---
format: 1
genre: kurotto
id: kurotto-easy-2
title: Easy 2
grid: |
  . .  . .  . 3  .
  . 12 . 14 . .  .
  0 12 . .  . 3  .
  2 .  . .  . .  1
  . o  . .  . 12 3
  . .  . 0  . o  .
  . 1  . .  . .  .
solution:
  shading: |
    # # # # . . #
    . . # . # # .
    . . # # . . #
    . . # # # . .
    # . # . # . .
    # . . . . . #
    . . # . . # #
meta:
  difficulty: easy
  effort: 437
---
format: 1
genre: kurotto
id: kurotto-medium-1
title: Medium 1
grid: |
  . . 0 8 o . .
  . . . . . . .
  1 . . . . . 0
  0 . . . 8 o .
  o . . 2 . 4 .
  . . . o 6 . .
  . . 6 . . . .
solution:
  shading: |
    . . . . . # #
    # . . # # # .
    . . # # # . .
    . . . . . . .
    . . # . . . #
    . . # . . # #
    # # . # # . #
meta:
  difficulty: medium
  effort: 704
---
format: 1
genre: kurotto
id: kurotto-medium-2
title: Medium 2
grid: |
  . . o . .  . 2 .
  o 1 . . .  . o .
  . . 0 . .  o . 2
  . . . o 11 . . .
  . . . 9 0  . . .
  2 . o . .  o . .
  . 2 . . .  . 2 o
  . 2 . . .  7 . .
solution:
  shading: |
    . # . # # . . #
    . . . # # # . #
    . . . . # . . .
    # # . . . # # .
    . # # . . . # #
    . . . # . . . #
    # . . # # . . .
    # . . # # . # #
meta:
  difficulty: medium
  effort: 551
---
format: 1
genre: kurotto
id: kurotto-hard-1
title: Hard 1
grid: |
  . . . . . .  . .
  2 . 0 3 9 .  . .
  o 1 . . . 10 . .
  . . . . . .  8 0
  3 2 . . . .  . .
  . . 5 . . .  6 o
  . . . 6 5 6  . 3
  . . . . . .  . .
solution:
  shading: |
    # # . # . # # #
    . . . . . # # #
    . . . # # . # .
    . # . . . # . .
    . . # . . . . .
    # . . # # # . .
    # . # . . . # .
    # . . # # . # #
meta:
  difficulty: hard
  effort: 5437
---
format: 1
genre: kurotto
id: kurotto-hard-2
title: Hard 2
grid: |
  . .  . .  2  .  .  .  .
  2 .  . .  14 .  .  .  4
  . .  o 12 .  14 16 .  .
  . 15 . .  .  .  .  15 .
  2 .  . .  .  .  .  .  3
  . 1  o .  .  .  3  o  .
  . 3  . 15 .  3  .  5  .
  4 .  . .  .  .  .  .  4
  . .  4 .  .  .  5  .  .
solution:
  shading: |
    . . # # . . . # #
    . # . . . # # . .
    . # . . # . . # #
    # . # # # # # . .
    . . # # # # . # .
    # . . # # . . . #
    . . # . . . # . #
    . # # . . # # . .
    # . . # . . . # #
meta:
  difficulty: hard
  effort: 8711
---
format: 1
genre: kurotto
id: kurotto-expert-1
title: Expert 1
grid: |
  2 .  4 . . 2 . . .
  . .  4 . 4 2 . . 0
  . .  . . 4 . . 3 .
  . .  . . . . . . 3
  3 .  . 0 . 8 . . 4
  4 .  . . . . . . .
  . 10 . . o . . . .
  o .  . 2 4 . 8 . .
  . .  . 4 . . 4 . o
solution:
  shading: |
    . . . # . . # . .
    # . . # . . # . .
    # . # # . . . . .
    . # . . . # . # .
    . # . . . . # # .
    . # . . # # . . #
    # . # # . # . # .
    . # . . . # . # #
    # # # . . . . # .
meta:
  difficulty: expert
  effort: 5905
---
format: 1
genre: kurotto
id: kurotto-expert-2
title: Expert 2
grid: |
  o .  . o .  .  . .  . 0
  . .  . 7 .  2  4 .  . .
  o .  . 6 .  .  o 13 . .
  . .  . . .  11 . .  . .
  . 12 . . .  .  . 12 . 1
  7 .  o . .  .  . .  2 .
  . .  . . 13 .  . .  . .
  . .  7 3 .  .  3 .  . 4
  . .  . 1 2  .  0 .  . .
  o .  . . .  .  1 .  . 4
solution:
  shading: |
    . # # . . . # . . .
    # # # . # . . # # .
    . . # . . # . . # .
    # # . . # . # # . .
    . . # # # # # . # .
    . . . . # # . # . .
    # # . # . . # . . .
    # # . . # # . . # .
    # # . . . . . . # #
    . # . # . # . . # .
meta:
  difficulty: expert
  effort: 16105
