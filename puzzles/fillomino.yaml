format: 1
genre: fillomino
id: fillomino-example
title: Example
grid: |
  . 7 . . .
  . 3 5 . 7
  . . . . .
  6 . 3 5 .
  . . . 6 .
solution:
  regions: |
    1 1 1 1 1
    2 2 3 3 1
    2 4 5 3 1
    6 5 5 3 3
    6 6 6 6 6
meta:
  difficulty: easy
  effort: 340
---
format: 1
genre: fillomino
id: fillomino-easy-1
title: Easy 1
grid: |
  . 3 4 4 5 .
  . . . . . .
  . 8 8 2 3 .
  1 . . . . 4
  2 . . . . 4
  4 . . . . 4
solution:
  regions: |
    1  1  2  2 3 3
    1  2  2  4 3 3
    5  5  5  4 6 3
    7  5  5  5 6 8
    9  9  10 5 6 8
    10 10 10 5 8 8
meta:
  difficulty: easy
  effort: 460
---
format: 1
genre: fillomino
id: fillomino-easy-2
title: Easy 2
grid: |
  . 4 . 1 . 7 3
  . . 4 . . 7 .
  . . 4 . 6 7 .
  . . . 3 . . .
  . 3 2 . 1 . .
  . 8 . . 6 . .
  8 8 . 9 . 9 .
solution:
  regions: |
    1 2 2  3  4  4  5
    6 7 2  4  4  4  5
    6 8 2  4  9  4  5
    6 8 10 11 9  9  12
    6 8 10 11 13 9  12
    6 6 12 11 9  9  12
    6 6 12 12 12 12 12
meta:
  difficulty: easy
  effort: 1027
---
format: 1
genre: fillomino
id: fillomino-medium-1
title: Medium 1
grid: |
  1 . 11 .  . .  .
  . . .  5  4 4  .
  1 . .  .  . 5  3
  . 5 .  .  . 11 .
  . 2 .  .  5 .  1
  . 3 1  11 . .  .
  . . 7  .  7 .  7
solution:
  regions: |
    1  2  2  3  4  4  5
    6  6  2  3  4  4  5
    7  6  2  3  3  3  5
    6  6  2  2  2  2  2
    8  9  9  2  10 10 11
    8  8  12 2  10 10 10
    13 13 13 13 13 13 13
meta:
  difficulty: medium
  effort: 1507
---
format: 1
genre: fillomino
id: fillomino-medium-2
title: Medium 2
grid: |
  . .  . .  9  .  2  .
  1 9  5 3  .  9  2  .
  . 5  5 .  3  7  7  .
  1 .  5 7  7  .  6  .
  . 15 . 15 15 7  .  1
  . 7  7 15 .  7  5  .
  . 7  7 .  1  15 15 5
  . 15 . 15 .  .  .  .
solution:
  regions: |
    1  1  1  1 1  1 2  3
    4  1  5  6 1  1 2  3
    5  5  5  6 6  7 7  3
    8  9  5  7 7  7 3  3
    10 9  9  9 9  7 3  11
    10 10 10 9 9  7 12 12
    10 10 10 9 13 9 9  12
    14 9  9  9 9  9 12 12
meta:
  difficulty: medium
  effort: 559
---
format: 1
genre: fillomino
id: fillomino-hard-1
title: Hard 1
grid: |
  . . 7  . 8  8  .
  . 7 .  . 8  6  .
  . 2 .  8 5  .  6
  . 1 .  . .  6  .
  7 . 1  5 .  11 .
  . 3 11 . .  1  .
  . 2 1  . 11 .  .
solution:
  regions: |
    1  2  2  3  3  3  3
    2  2  3  3  3  4  4
    2  5  5  3  6  4  4
    2  7  6  6  6  4  4
    2  8  9  6  10 10 10
    8  8  10 10 10 11 10
    12 12 13 10 10 10 10
meta:
  difficulty: hard
  effort: 1276
---
format: 1
genre: fillomino
id: fillomino-hard-2
title: Hard 2
grid: |
  . . 2 . 5 .  7  .  .
  . . 5 . 7 .  12 .  .
  . 7 3 . . .  1  12 .
  . 2 . 4 . 12 .  12 .
  . 2 3 . 2 .  12 1  .
  . . 1 4 . 4  4  .  .
  7 1 8 . . .  1  2  1
  . . 5 5 . 2  2  .  .
  . 1 . . . .  .  6  .
solution:
  regions: |
    1  2  2  3  3  4  4  4  4
    1  1  3  3  4  4  5  5  4
    6  6  7  3  8  8  9  5  5
    6  10 7  8  8  5  5  5  5
    6  10 7  11 11 5  5  12 5
    6  6  13 14 14 14 14 15 5
    6  16 17 17 17 17 18 15 19
    20 20 20 20 17 21 21 22 22
    20 23 17 17 17 22 22 22 22
meta:
  difficulty: hard
  effort: 3811
---
format: 1
genre: fillomino
id: fillomino-expert-1
title: Expert 1
grid: |
  . . 1 . 3  7  .  . 7
  . 5 . 3 .  .  .  6 .
  4 4 . 5 5  5  10 . .
  . 1 . 4 .  .  .  . .
  . 2 . 3 .  5  .  6 .
  . . . . .  10 .  1 .
  . . 3 2 10 10 .  7 7
  . 3 . . .  4  .  4 .
  8 . . 1 7  .  7  . .
solution:
  regions: |
    1  1  2  3  3  4  4  4  4
    1  1  1  3  5  5  5  6  4
    7  7  7  8  8  8  5  6  4
    7  9  10 11 11 8  5  6  4
    12 12 10 10 11 8  5  6  6
    13 13 13 14 11 5  5  15 6
    13 16 16 14 5  5  17 17 17
    13 16 18 18 18 18 17 19 19
    13 13 13 20 17 17 17 19 19
meta:
  difficulty: expert
  effort: 6926
---
format: 1
genre: fillomino
id: fillomino-expert-2
title: Expert 2
grid: |
  1 11 .  11 11 . .  8  .
  5 .  1  .  .  . .  1  .
  . .  .  .  .  . 11 11 .
  5 5  .  6  10 7 11 11 .
  5 2  6  .  .  . 7  7  7
  . 2  10 10 2  7 .  12 1
  . 10 10 .  .  . .  .  .
  . 4  .  .  .  . 5  .  5
  . 1  .  .  2  2 .  5  1
solution:
  regions: |
    1  2  2  2  2  3  3  3  3
    4  5  6  7  2  2  3  8  3
    4  5  5  7  7  2  2  2  3
    4  4  5  5  7  9  2  2  3
    4  10 5  7  7  9  9  9  9
    11 10 7  7  12 9  9  13 14
    15 7  7  13 12 13 13 13 13
    15 15 13 13 13 13 16 16 16
    15 17 13 13 18 18 16 16 19
meta:
  difficulty: expert
  effort: 5298
