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
