format: 1
genre: shikaku
id: shikaku-example
title: Example
grid: |
  . . . . .
  6 . . . .
  3 . . 3 3
  . . . . 2
  . 4 4 . .
solution:
  regions: |
    1 1 1 2 3
    1 1 1 2 3
    4 4 4 2 3
    5 5 6 6 7
    5 5 6 6 7
meta:
  difficulty: easy
  effort: 75
---
format: 1
genre: shikaku
id: shikaku-easy-1
title: Easy 1
grid: |
  . . 8 . . .  . .
  . . . . . .  . .
  . . . . . .  . .
  . . . 6 . .  8 .
  3 8 . . . 10 8 .
  3 . . 2 . .  . .
  . . . . . 4  . .
  . . . 2 2 .  . .
solution:
  regions: |
    1 1 1 1  2  2  3 3
    1 1 1 1  2  2  3 3
    4 5 5 5  2  2  3 3
    4 5 5 5  2  2  3 3
    4 6 6 7  2  2  8 8
    9 6 6 7  10 10 8 8
    9 6 6 11 10 10 8 8
    9 6 6 11 12 12 8 8
meta:
  difficulty: easy
  effort: 158
---
format: 1
genre: shikaku
id: shikaku-easy-2
title: Easy 2
grid: |
  . . . . . 6 . . .
  . . 9 . . . . 4 .
  6 . . . 6 . 6 . .
  . . . . . . . 3 2
  . . 2 . . . . . .
  . . . . . . 6 . .
  . . 4 3 . . . . .
  . 3 . . . . . 4 5
  3 . . 3 . . 6 . .
solution:
  regions: |
    1  2  2  2  2  2  2  3  3
    1  4  4  4  5  6  6  3  3
    1  4  4  4  5  6  6  7  8
    1  4  4  4  5  6  6  7  8
    1  9  9  10 5  11 11 7  12
    1  13 13 10 5  11 11 14 12
    15 13 13 10 5  11 11 14 12
    15 16 16 16 17 17 17 14 12
    15 18 18 18 17 17 17 14 12
meta:
  difficulty: easy
  effort: 1402
