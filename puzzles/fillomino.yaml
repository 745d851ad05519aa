format: 1
genre: fillomino
id: fillomino-example
title: Example
grid: |
  . 4 . . .
  . 1 3 . .
  . . 5 . 4
  4 . 5 . .
  5 . . . 3
solution:
  regions: |
    1 2 2 2 2
    3 4 5 5 5
    3 3 6 7 7
    3 6 6 7 7
    6 6 8 8 8
meta:
  difficulty: easy
  effort: 852
---
format: 1
genre: fillomino
id: fillomino-easy-1
title: Easy 1
grid: |
  . . . 2  6 1
  7 4 . 10 . .
  . 2 2 .  1 .
  . . . .  6 .
  . 3 3 10 . .
  . . 7 .  . .
solution:
  regions: |
    1 1 2 2 3 4
    5 1 1 6 3 3
    5 7 7 6 8 3
    5 9 6 6 3 3
    5 9 9 6 6 6
    5 5 5 6 6 6
meta:
  difficulty: easy
  effort: 183
---
format: 1
genre: fillomino
id: fillomino-easy-2
title: Easy 2
grid: |
  . . 6 . 1 . .
  . 6 3 . . . 5
  . . 2 . . . 4
  6 . 1 3 . . .
  . 9 2 2 . 4 .
  . 1 . 4 . 5 .
  . . . 9 2 2 .
solution:
  regions: |
    1 2  2  3  4  5  5
    2 2  3  3  5  5  5
    2 6  6  7  7  7  7
    2 8  9  10 10 10 11
    8 8  12 12 13 13 11
    8 14 8  13 13 11 11
    8 8  8  8  15 15 11
meta:
  difficulty: easy
  effort: 324
---
format: 1
genre: fillomino
id: fillomino-medium-1
title: Medium 1
grid: |
  . . 4 . . 5 4 .
  1 . 2 3 . . . .
  . . 1 . 8 . . 5
  . 5 . . . . . 8
  . 5 . . 8 8 . .
  . . 1 5 . . . .
  . . 4 2 . . . 10
  . . . . . . 8 .
solution:
  regions: |
    1  1  1  1  2  3  4  4
    5  6  6  2  2  3  4  4
    7  7  8  9  9  3  3  3
    7  10 11 11 9  9  9  9
    12 10 10 10 9  9  13 13
    14 14 15 10 13 13 13 13
    16 14 14 17 17 13 13 13
    16 16 16 16 16 16 16 13
meta:
  difficulty: medium
  effort: 2641
---
format: 1
genre: fillomino
id: fillomino-medium-2
title: Medium 2
grid: |
  2  .  7  .  . 2 . .
  .  7  7  .  . . . 4
  2  11 11 1  . . . 5
  .  .  11 11 2 . 5 1
  .  .  11 11 6 . 6 .
  .  .  .  .  . 6 2 .
  .  2  .  1  . 6 . 3
  11 5  .  5  . 4 . 1
solution:
  regions: |
    1 1  2  2  3  3  4  4
    2 2  2  2  2  5  4  4
    6 7  7  8  9  5  5  5
    6 10 7  7  9  11 5  12
    7 7  7  7  11 11 11 13
    7 14 15 16 16 11 17 13
    7 14 15 18 19 11 17 13
    7 15 15 15 19 19 19 20
meta:
  difficulty: medium
  effort: 1157
---
format: 1
genre: fillomino
id: fillomino-hard-1
title: Hard 1
grid: |
  . . . 4 .  3  .  .
  . . 2 1 .  .  .  4
  . . 1 . .  3  .  1
  . 1 . 2 .  .  .  .
  . . . . 11 11 10 .
  4 . . 8 10 .  .  .
  2 1 . . 2  .  .  .
  . . 6 . .  .  6  .
solution:
  regions: |
    1  1  1  1  2  3  4  4
    5  6  6  7  2  3  4  4
    8  8  9  2  2  3  2  10
    8  11 12 12 2  2  2  2
    8  8  8  8  2  2  13 13
    14 14 14 8  13 13 13 13
    15 16 14 17 17 13 13 13
    15 18 18 18 18 18 18 13
meta:
  difficulty: hard
  effort: 3988
---
format: 1
genre: fillomino
id: fillomino-hard-2
title: Hard 2
grid: |
  . . . 8  . .  .  . 5
  8 8 8 2  . 11 5  8 .
  . . . 11 . .  .  . .
  5 . . 2  . 1  .  . 2
  1 . . .  . .  11 . 2
  . 6 2 .  1 .  .  1 .
  4 . 6 .  . 7  .  . .
  . 6 6 .  1 8  .  1 .
  . . 2 .  . .  .  . 7
solution:
  regions: |
    1  1  1  1  1  2  2  2  2
    1  1  1  3  3  4  2  5  5
    6  6  6  4  4  4  5  5  5
    6  6  7  7  4  8  5  5  9
    10 11 12 4  4  4  4  5  9
    13 11 14 14 15 4  4  16 17
    13 11 11 18 18 17 17 17 17
    13 11 11 18 19 18 18 20 17
    13 21 21 18 18 18 22 22 17
meta:
  difficulty: hard
  effort: 9835
---
format: 1
genre: fillomino
id: fillomino-expert-1
title: Expert 1
grid: |
  1 .  .  .  9  2 . . 1
  9 .  4  .  .  . . . .
  3 .  .  11 .  . . . .
  . .  .  .  2  7 9 . 1
  . .  .  .  .  1 . . .
  . .  11 .  9  . . . 1
  . 7  2  .  2  . . . .
  . .  .  .  .  . 1 9 9
  1 11 .  .  11 5 . . .
solution:
  regions: |
    1  2  2  2 2  3  3  4  5
    2  2  6  2 4  4  4  4  7
    8  2  6  9 10 4  7  7  7
    8  2  6  9 10 4  7  7  11
    8  12 6  9 13 14 7  7  7
    12 12 9  9 13 13 15 15 16
    12 12 17 9 18 13 13 13 13
    12 12 17 9 18 19 20 13 13
    21 9  9  9 9  19 19 19 19
meta:
  difficulty: expert
  effort: 31148
---
format: 1
genre: fillomino
id: fillomino-expert-2
title: Expert 2
grid: |
  . 2 . . 1 . . 7 . .
  . 3 . . 2 3 3 . . 4
  9 . . . 4 2 . . . .
  . . . 4 . . . 1 4 5
  . 8 1 3 . . . . . .
  . . . . 5 3 2 1 . .
  5 . 1 . . . . . . .
  . . . 2 . . 3 . . 5
  . 4 . . . . 1 . . .
  . . . 4 7 . . 2 4 2
solution:
  regions: |
    1  1  2  2  3  4  5  5  5  5
    6  6  2  7  7  4  4  5  5  8
    2  6  2  2  9  10 10 5  8  8
    2  2  2  9  9  9  11 12 8  13
    14 14 15 16 11 11 11 17 17 13
    18 14 16 16 11 19 20 21 17 13
    18 14 22 23 19 19 20 24 25 13
    18 14 14 23 26 26 24 24 25 13
    18 27 14 14 26 26 28 29 25 30
    18 27 27 27 26 26 26 29 25 30
meta:
  difficulty: expert
  effort: 12304
