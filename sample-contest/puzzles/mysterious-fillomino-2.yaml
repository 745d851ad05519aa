format: 1
genre: mysterious-fillomino
grid: |
  . . . 9 . . . .
  8 7 . . . . . 5
  . . . . 5 . . 5
  . . 7 . . . . .
  . . . . . . . .
  . . . 9 . . . .
  . . 7 . 5 . 5 .
  . . . . . . . 9
example:
  grid: |
    . . . . .
    . . . 5 .
    . 3 . . .
    . 3 . . .
    6 . . . 6
  solution: |
    1 1 1 1 1
    2 2 2 2 1
    3 3 4 2 1
    5 3 4 4 4
    5 5 5 5 5
  wrong:
    - regions: |
        1 1 1 1 1
        1 1 1 2 1
        1 3 1 2 2
        3 3 4 2 2
        4 4 4 4 4
      marks: [r1c1, r1c2, r1c3, r1c4, r1c5, r2c1, r2c2, r2c3, r2c5, r3c1, r3c3]
    - regions: |
        1 1 1 1 1
        1 1 1 2 1
        1 3 4 2 2
        3 3 5 2 2
        5 5 5 5 5
      marks: [r1c1, r1c2, r1c3, r1c4, r1c5, r2c1, r2c2, r2c3, r2c5, r3c1]
variant: sashigane
key: [r3, r4]
