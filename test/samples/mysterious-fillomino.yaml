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
