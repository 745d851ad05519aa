format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-example
title: Example
grid: |
  . . 4 9 .
  5 9 . . .
  . . . . .
  . . . 9 1
  . 5 2 . .
example:
  grid: |
    . . 5 .
    4 . . .
    2 . . 3
    1 . . .
  solution: |
    1 1 2 3
    1 1 2 4
    5 5 2 4
    6 2 2 4
  wrong:
    - regions: |
        1 1 2 3
        1 1 2 3
        4 4 2 3
        5 2 2 6
      marks:
        - r4c1
        - r4c4
solution:
  regions: |
    1 1 1 2 3
    4 2 1 2 3
    4 2 2 2 3
    4 4 5 2 6
    7 4 5 2 2
meta:
  difficulty: easy
  effort: 706
  restriction: sentry
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-easy-1
title: Easy 1
grid: |
  . . 1 3 . .
  1 5 2 3 4 4
  . 5 . . 4 .
  4 . . . . 8
  . 5 8 8 8 .
  . . 4 4 . .
example:
  grid: |
    . . . .
    . 6 . .
    . 1 4 .
    . . . .
  solution: |
    1 2 2 2
    1 2 2 2
    1 3 4 4
    5 5 4 4
  wrong:
    - regions: |
        1 1 1 1
        1 1 2 2
        3 4 2 2
        3 3 3 3
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r1c4
        - r2c1
        - r2c2
    - regions: |
        1 1 1 2
        1 1 1 2
        3 4 2 2
        3 3 5 5
      marks:
        - r1c4
        - r2c4
        - r3c3
        - r3c4
solution:
  regions: |
    1 1 2  3  4  4
    5 6 7  3  8  8
    9 6 7  3  8  8
    9 6 10 10 10 10
    9 6 10 10 10 10
    9 6 11 11 11 11
meta:
  difficulty: easy
  effort: 244
  restriction: all-rectangles
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-easy-2
title: Easy 2
grid: |
  . . 6 6 4  8  8
  . 6 4 . .  .  .
  . 6 . 8 .  .  .
  . 6 2 8 8  10 .
  . . . 4 .  10 .
  . . . . 10 1  .
  2 2 4 1 3  .  .
example:
  grid: |
    . . 5 .
    5 . 5 2
    . . . .
    . 2 2 .
  solution: |
    1 1 1 2
    1 3 1 2
    3 3 3 3
    3 4 4 3
  wrong:
    - regions: |
        1 1 1 2
        1 3 1 2
        3 3 3 3
        3 4 4 5
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r2c1
        - r2c2
        - r2c3
        - r3c1
        - r3c2
        - r3c3
        - r3c4
        - r4c1
    - regions: |
        1 1 1 2
        1 3 1 2
        3 3 3 3
        4 5 5 3
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r2c1
        - r2c2
        - r2c3
        - r3c1
        - r3c2
        - r3c3
        - r3c4
        - r4c4
solution:
  regions: |
    1 2 2 2  3  4  4
    1 2 3 3  3  4  5
    1 2 6 4  4  4  5
    1 2 6 4  4  5  5
    1 1 7 7  5  5  5
    1 1 7 5  5  8  5
    9 9 7 10 11 11 11
meta:
  difficulty: easy
  effort: 301
  restriction: nonconsecutive
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-medium-1
title: Medium 1
grid: |
  . 7 7 7 . . 7
  3 . . . 5 3 .
  5 . . . . . .
  8 . . . 4 5 .
  . 5 . 5 . . .
  . 5 . 6 . . .
  8 . . . . . .
example:
  grid: |
    . 7 . 3 .
    . . . 3 .
    . . . . .
    7 . 6 . .
    . . . . .
  solution: |
    1 1 1 2 3
    1 4 2 2 3
    1 4 4 4 3
    1 5 3 3 3
    1 5 5 5 5
  wrong:
    - regions: |
        1 1 1 2 2
        1 1 1 2 3
        4 1 3 3 3
        5 6 3 3 5
        5 5 5 5 5
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r2c1
        - r2c2
        - r2c3
        - r3c2
    - regions: |
        1 1 2 3 4
        1 1 2 3 3
        1 1 2 2 5
        1 2 2 5 5
        6 5 5 5 5
      marks:
        - r1c1
        - r1c2
        - r2c1
        - r2c2
        - r3c1
        - r3c2
        - r4c1
solution:
  regions: |
    1 2 2 2 2  2  2
    1 1 3 4 4  5  2
    6 6 3 4 7  5  5
    8 6 3 4 7  9  9
    8 6 3 4 7  7  9
    8 6 3 3 10 10 9
    8 8 8 8 8  10 9
meta:
  difficulty: medium
  effort: 3567
  restriction: sashigane
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-medium-2
title: Medium 2
grid: |
  6 8 .  .  8 4 . 3
  . . 8  8  . . . 3
  6 . .  .  . . 5 .
  6 . .  10 4 . 4 .
  . 4 .  10 1 . . 3
  . 4 .  .  . . . 3
  1 . .  .  9 9 . .
  2 . 10 10 . . 9 1
example:
  grid: |
    2 2 6 .
    . . . .
    . . . .
    . 3 . 2
  solution: |
    1 1 2 2
    3 4 2 2
    5 4 2 2
    5 4 6 6
  wrong:
    - regions: |
        1 1 2 2
        2 2 2 2
        3 3 4 5
        6 6 6 5
      marks:
        - r1c3
        - r1c4
        - r2c1
        - r2c2
        - r2c3
        - r2c4
    - regions: |
        1 1 2 3
        2 2 2 2
        4 2 5 6
        7 7 7 6
      marks:
        - r1c3
        - r2c1
        - r2c2
        - r2c3
        - r2c4
        - r3c2
solution:
  regions: |
    1  2  2 2 2  3  3  4
    1  2  2 2 2  3  3  4
    1  5  6 6 6  6  6  4
    1  7  8 8 9  9  9  9
    1  7  8 8 10 11 11 12
    1  7  8 8 13 13 13 12
    14 7  8 8 13 13 13 12
    15 15 8 8 13 13 13 16
meta:
  difficulty: medium
  effort: 2618
  restriction: all-rectangles
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-hard-1
title: Hard 1
grid: |
  . .  .  . 13 13 13 13
  2 13 13 . 13 7  13 .
  . 13 .  . .  .  3  .
  . 13 .  . .  3  .  .
  . .  7  . .  .  7  .
  . 2  .  . .  .  5  .
  . 9  9  9 .  12 12 7
  9 9  9  9 .  .  .  .
example:
  grid: |
    5 . . .
    7 5 . 1
    . . . .
    . 2 . .
  solution: |
    1 1 1 1
    2 1 2 3
    2 2 2 2
    4 4 2 5
  wrong:
    - regions: |
        1 1 1 1
        2 1 2 3
        2 2 2 2
        2 4 4 5
      marks:
        - r4c2
        - r4c3
        - r4c4
    - regions: |
        1 1 1 1
        2 1 2 3
        2 2 2 2
        4 5 5 2
      marks:
        - r4c1
        - r4c2
        - r4c3
solution:
  regions: |
    1  1  1  1  2 2 2 2
    3  2  2  2  2 4 2 5
    3  2  4  4  4 4 6 5
    2  2  4  7  8 6 6 5
    2  9  4  7  8 8 5 5
    10 9  7  7  7 8 8 5
    10 10 10 10 7 7 7 5
    10 10 10 10 7 7 7 7
meta:
  difficulty: hard
  effort: 4470
  restriction: nonconsecutive
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-hard-2
title: Hard 2
grid: |
  . . 7  . . .  7  . .
  . . 2  . . .  1  . .
  . . 1  6 7 8  3  . .
  . 9 .  . . .  .  3 .
  . 3 .  4 . 2  .  1 .
  . . .  . . .  .  . .
  6 6 3  4 4 13 8  2 1
  . . 3  . . .  8  . .
  . . 13 . . .  13 . .
example:
  grid: |
    . 2 . .
    3 . . .
    . . . .
    2 1 8 .
  solution: |
    1 2 2 3
    1 1 3 3
    4 3 3 3
    4 5 3 3
  wrong:
    - regions: |
        1 1 2 2
        3 3 2 2
        4 3 2 2
        4 5 2 2
      marks:
        - r1c1
        - r1c2
        - r3c1
        - r4c1
solution:
  regions: |
    1  1  2  2  2  2  2  3  3
    1  1  4  4  2  5  6  3  3
    1  1  7  8  2  5  9  9  10
    1  1  8  8  8  5  5  9  10
    1  11 8  12 13 13 5  14 10
    11 11 8  12 15 15 5  10 10
    16 16 17 12 12 15 5  18 19
    16 16 17 17 15 15 5  18 15
    16 16 15 15 15 15 15 15 15
meta:
  difficulty: hard
  effort: 14512
  restriction: sentry
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-expert-1
title: Expert 1
grid: |
  .  .  .  4 . .  .  . .
  .  .  2  . . .  8  . .
  10 .  .  . 3 1  .  . .
  .  .  .  6 2 .  1  2 .
  .  .  .  . . .  .  . .
  .  10 5  . 3 8  .  . .
  .  .  .  6 3 .  .  . 6
  .  .  12 . . .  12 . .
  .  .  .  . . 12 .  . .
example:
  grid: |
    . 2 4 .
    . . . .
    . . . 6
    1 . . .
  solution: |
    1 2 3 3
    1 2 3 3
    1 4 4 4
    5 4 4 4
  wrong:
    - regions: |
        1 1 2 2
        3 3 2 2
        3 3 3 3
        4 5 5 5
      marks:
        - r2c1
        - r2c2
        - r3c1
        - r3c2
        - r3c3
        - r3c4
    - regions: |
        1 2 3 3
        1 2 3 3
        1 1 1 1
        4 5 5 6
      marks:
        - r1c1
        - r2c1
        - r3c1
        - r3c2
        - r3c3
        - r3c4
solution:
  regions: |
    1  1  1  1  2  3  3  3  3
    4  5  5  6  2  3  3  3  3
    7  7  8  6  2  9  10 10 10
    7  7  8  6  11 11 12 13 13
    7  7  8  6  14 15 15 15 15
    7  7  8  6  14 15 15 15 15
    7  7  8  6  14 16 16 17 17
    18 19 19 19 19 19 19 17 17
    18 19 19 19 19 19 19 17 17
meta:
  difficulty: expert
  effort: 12890
  restriction: all-rectangles
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-expert-2
title: Expert 2
grid: |
  . . . . 7 7 .
  5 6 6 . . . .
  . . 6 1 3 3 7
  2 . . . . . 7
  4 6 3 6 6 . .
  . . . . 1 4 3
  . 4 1 . . . .
example:
  grid: |
    . 3 . 1
    . . 2 3
    . . . .
    . . . 4
  solution: |
    1 1 2 3
    1 4 2 5
    6 7 5 5
    6 7 7 7
  wrong:
    - regions: |
        1 1 2 3
        1 4 2 5
        6 6 5 5
        7 7 7 7
      marks:
        - r1c3
        - r2c3
        - r3c1
        - r3c2
    - regions: |
        1 2 3 4
        2 2 3 5
        6 6 5 5
        7 7 7 7
      marks:
        - r1c2
        - r2c1
        - r2c2
        - r2c4
        - r3c3
        - r3c4
solution:
  regions: |
    1 1  1  1  2  2  2
    1 3  3  3  3  4  2
    5 3  3  6  4  4  2
    5 7  7  8  8  2  2
    9 10 7  10 10 11 11
    9 10 10 10 12 13 11
    9 9  14 13 13 13 15
meta:
  difficulty: expert
  effort: 13769
  restriction: no-corner-touch
