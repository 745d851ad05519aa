format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-example
title: Example
grid: |
  . . 4 . .
  3 5 . . .
  4 5 4 . .
  . . . 5 .
  . . 6 6 .
example:
  grid: |
    . . 7 . .
    . 3 . . .
    . . . . .
    . 6 . . .
    . . . . 7
  solution: |
    1 2 3 3 3
    1 2 2 4 3
    1 4 4 4 3
    1 1 1 5 3
    5 5 5 5 3
  wrong:
    - regions: |
        1 1 1 1 1
        1 2 1 3 3
        2 2 4 3 5
        6 3 3 3 6
        6 6 6 6 6
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r1c4
        - r1c5
        - r2c1
        - r2c3
    - regions: |
        1 1 1 1 1
        1 2 3 3 1
        4 2 2 3 5
        6 3 3 3 6
        6 6 6 6 6
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r1c4
        - r1c5
        - r2c1
        - r2c5
solution:
  regions: |
    1 1 2 3 3
    1 4 2 3 5
    6 4 2 2 5
    6 4 4 4 5
    6 6 5 5 5
meta:
  difficulty: easy
  effort: 535
  restriction: sashigane
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-easy-1
title: Easy 1
grid: |
  1 . . . 9 1
  . . 2 9 . 2
  4 5 6 6 . .
  5 . 5 . . .
  . . 1 . . .
  . 3 . 6 . .
example:
  grid: |
    . 6 . .
    . 4 . 3
    . . . .
    2 1 . .
  solution: |
    1 2 2 3
    1 1 2 3
    4 1 2 3
    4 5 2 2
  wrong:
    - regions: |
        1 1 1 1
        1 2 1 3
        4 2 2 3
        4 5 2 3
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r1c4
        - r2c1
        - r2c3
    - regions: |
        1 2 2 2
        1 1 2 3
        4 1 2 3
        4 5 2 3
      marks:
        - r1c2
        - r1c3
        - r1c4
        - r2c3
        - r3c3
        - r4c3
solution:
  regions: |
    1  2  3  4 4 5
    2  2  3  4 4 6
    2  7  8  8 4 6
    7  7  7  8 4 4
    9  7  10 8 4 4
    11 11 11 8 8 12
meta:
  difficulty: easy
  effort: 302
  restriction: symmetric
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-easy-2
title: Easy 2
grid: |
  . . . 8 8 . .
  . . 9 9 . . .
  . . 6 . . . .
  6 5 4 . 4 8 9
  6 . 5 . 5 . 9
  . . . . 8 8 5
  . 4 . . 5 . .
example:
  grid: |
    . 6 . . .
    . 3 . . 7
    . . 4 . .
    . . . . .
    . . . . .
  solution: |
    1 1 2 3 4
    1 2 2 3 4
    1 5 5 3 4
    1 5 3 3 4
    1 5 4 4 4
  wrong:
    - regions: |
        1 1 1 1 2
        1 3 1 2 2
        3 3 4 2 2
        5 5 4 2 2
        6 4 4 7 7
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r1c4
        - r2c1
        - r2c3
    - regions: |
        1 1 1 1 1
        1 2 3 3 3
        2 2 4 3 3
        5 5 4 3 3
        6 4 4 7 7
      marks:
        - r2c3
        - r2c4
        - r2c5
        - r3c4
        - r3c5
        - r4c4
        - r4c5
solution:
  regions: |
    1 1 1 1 1 1 1
    1 2 2 2 2 2 2
    3 3 3 3 4 5 2
    3 6 4 4 4 5 2
    3 6 6 6 6 5 2
    7 5 5 5 5 5 8
    7 7 7 8 8 8 8
meta:
  difficulty: easy
  effort: 703
  restriction: sashigane
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-medium-1
title: Medium 1
grid: |
  . . 6 . . 5 . . .
  7 . . 7 . . 5 . .
  . . 6 5 5 4 . . 3
  . . . . . . 5 . .
  6 . . . . . . 5 5
  5 3 7 . 7 . 5 6 6
  . . . . 3 7 . . 6
  3 3 . . . . . 8 .
  . . . . . . . . .
example:
  grid: |
    . . . 5
    . 3 3 .
    . . 3 .
    . . 5 .
  solution: |
    1 1 1 2
    1 3 3 2
    1 1 3 2
    1 1 2 2
  wrong:
    - regions: |
        1 1 1 1
        1 2 2 3
        4 5 2 3
        5 5 5 5
      marks:
        - r2c4
        - r3c4
    - regions: |
        1 1 1 1
        2 3 3 1
        2 4 3 5
        4 4 4 4
      marks:
        - r2c1
        - r3c1
solution:
  regions: |
    1  2  2  2  2  3  3  3  3
    1  1  1  1  2  2  3  4  4
    1  1  5  6  6  7  7  7  4
    5  5  5  5  6  7  8  8  8
    5  9  9  6  6  10 10 8  8
    11 9  10 10 10 10 12 13 13
    11 11 11 14 14 10 12 13 13
    15 15 11 14 12 12 12 16 13
    15 16 16 16 16 16 16 16 13
meta:
  difficulty: medium
  effort: 8071
  restriction: no-rectangles
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-medium-2
title: Medium 2
grid: |
  4 . 5 6 . . .
  4 4 . 3 . 6 .
  . . . 5 . 6 5
  . 7 . . . . .
  . 3 . . . 7 .
  . . . . 7 . .
  8 . . . . 8 3
example:
  grid: |
    . . . 7
    . . . .
    . 7 . .
    4 7 . .
  solution: |
    1 1 1 2
    3 3 1 2
    3 2 1 2
    3 2 2 2
  wrong:
    - regions: |
        1 1 1 2
        3 3 4 2
        3 2 4 2
        3 2 2 2
      marks:
        - r1c1
        - r1c2
        - r1c3
    - regions: |
        1 2 2 3
        1 2 4 3
        1 3 4 3
        1 3 3 3
      marks:
        - r1c1
        - r2c1
        - r3c1
        - r4c1
solution:
  regions: |
    1 2 2 3 3 3  3
    1 1 2 4 4 3  5
    6 1 2 2 4 3  5
    6 7 7 7 7 5  5
    6 8 8 9 7 7  5
    6 6 8 9 7 10 10
    9 9 9 9 9 9  10
meta:
  difficulty: medium
  effort: 3758
  restriction: no-rectangles
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-hard-1
title: Hard 1
grid: |
  . 5 . . . . .
  . . . . . . 2
  . 6 . . . 4 .
  . . . . 8 . 2
  . . . . . . .
  7 . 4 2 . . .
  . . . . . 4 3
example:
  grid: |
    . . . .
    . . . 3
    . . 6 .
    4 . . 2
  solution: |
    1 2 2 3
    1 2 2 3
    1 2 2 3
    1 4 5 5
  wrong:
    - regions: |
        1 1 1 2
        1 3 1 2
        4 4 1 2
        4 4 5 5
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r2c1
        - r2c3
        - r3c3
    - regions: |
        1 1 1 2
        3 4 1 2
        3 1 1 2
        3 3 5 5
      marks:
        - r1c1
        - r1c2
        - r1c3
        - r2c3
        - r3c2
        - r3c3
solution:
  regions: |
    1 2  2  2  2  2  3
    1 4  4  4  5  5  3
    1 4  4  4  5  5  6
    1 7  7  7  7  8  8
    1 7  7  7  7  9  10
    1 11 11 12 13 13 10
    1 11 11 12 13 13 10
meta:
  difficulty: hard
  effort: 11379
  restriction: all-rectangles
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-hard-2
title: Hard 2
grid: |
  . .  .  7 . . . 5
  . .  .  5 5 . . .
  . .  .  7 . . . .
  . .  .  3 . 4 . .
  . 13 7  . 5 . 4 .
  . .  7  . . . . .
  9 .  .  . . . . .
  . .  13 . . . . .
example:
  grid: |
    . 3 . . .
    . . . 4 .
    . . . . .
    6 . 6 . .
    . . . . .
  solution: |
    1 2 3 3 3
    1 2 2 4 3
    1 4 4 4 3
    1 1 1 5 3
    5 5 5 5 3
  wrong:
    - regions: |
        1 1 2 2 2
        1 2 2 3 2
        2 2 2 3 2
        4 2 4 3 3
        4 4 4 4 5
      marks:
        - r1c3
        - r1c4
        - r1c5
        - r2c2
        - r2c3
        - r2c5
        - r3c1
        - r3c2
        - r3c3
        - r3c5
        - r4c2
    - regions: |
        1 1 2 2 2
        1 2 2 3 2
        2 2 2 3 2
        4 5 4 3 3
        4 4 4 4 6
      marks:
        - r1c3
        - r1c4
        - r1c5
        - r2c2
        - r2c3
        - r2c5
        - r3c1
        - r3c2
        - r3c3
        - r3c5
solution:
  regions: |
    1 1 2 2  2  2  2  3
    1 4 5 5  5  5  2  3
    1 4 6 6  6  5  2  3
    1 4 6 7  7  8  3  3
    1 4 6 7  9  8  8  8
    1 4 6 10 9  9  9  9
    1 4 6 10 10 10 10 10
    1 4 4 4  4  4  4  4
meta:
  difficulty: hard
  effort: 9430
  restriction: sashigane
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-expert-1
title: Expert 1
grid: |
  . 2 . . . . 6 . .
  4 8 . 9 . . . . .
  . 8 . 2 . . 9 6 6
  . 8 . 4 . . 6 . .
  8 . . . . 4 . . 4
  . . 7 . . 2 . . 7
  . 2 6 . . . . . .
  . . . 6 3 5 7 . .
  . . . 6 . . 4 . .
example:
  grid: |
    5 . . 2
    . 1 . .
    5 . . .
    . . 2 1
  solution: |
    1 1 2 3
    1 4 2 3
    1 1 2 2
    5 6 6 7
  wrong:
    - regions: |
        1 1 1 2
        1 3 4 2
        1 4 4 4
        5 6 6 7
      marks:
        - r3c1
        - r3c2
        - r4c1
        - r4c2
    - regions: |
        1 1 2 3
        1 4 5 3
        1 5 5 5
        1 6 6 7
      marks:
        - r1c2
        - r1c3
        - r2c2
        - r2c3
solution:
  regions: |
    1  2  2  3  3  3  3  3  3
    1  4  5  5  5  5  5  5  5
    1  4  4  6  6  5  5  7  7
    1  4  4  8  7  7  7  7  9
    4  4  4  8  8  8  10 9  9
    11 11 11 11 12 12 10 9  13
    11 14 15 16 16 10 10 13 13
    11 14 15 15 16 10 13 13 13
    11 15 15 15 17 17 17 17 13
meta:
  difficulty: expert
  effort: 18691
  restriction: no-crossroads
---
format: 1
genre: mysterious-fillomino
id: mysterious-fillomino-expert-2
title: Expert 2
grid: |
  3 . . . 12 . . . .
  . . . . .  . . . .
  . . . . .  . 7 . .
  . 8 1 5 .  . . . 3
  . . . . .  6 . . .
  . . 7 . .  . . 1 .
  . . 8 . .  . . . .
  3 . . . .  . . 7 .
  . . . . .  . . 5 2
example:
  grid: |
    2 . . 6
    . . . .
    . . 2 .
    . . . .
  solution: |
    1 2 2 2
    1 2 2 2
    3 4 4 5
    6 6 6 6
  wrong:
    - regions: |
        1 1 2 2
        3 3 2 2
        3 3 4 2
        5 3 4 2
      marks:
        - r1c3
        - r1c4
        - r2c3
        - r2c4
        - r3c4
        - r4c4
    - regions: |
        1 1 2 2
        3 3 4 2
        3 3 4 2
        5 3 2 2
      marks:
        - r1c3
        - r1c4
        - r2c4
        - r3c4
        - r4c3
        - r4c4
solution:
  regions: |
    1  1  1  2  2  2  2  2  2
    3  3  4  2  2  2  2  2  2
    3  3  5  5  5  5  5  5  5
    3  3  6  7  7  7  7  7  8
    3  3  9  9  9  9  9  9  8
    10 10 10 10 10 10 10 11 8
    12 13 13 13 13 13 13 13 13
    12 14 14 14 14 14 14 14 15
    12 16 16 17 17 17 17 17 15
meta:
  difficulty: expert
  effort: 14989
  restriction: all-rectangles
