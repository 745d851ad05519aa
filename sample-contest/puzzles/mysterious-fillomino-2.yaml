format: 1
genre: mysterious-fillomino
grid: |
  1 . . . . . . .
  9 9 . . . 2 7 .
  . 7 7 8 . 8 . .
  . 2 4 . . . . .
  . . . 2 2 . . .
  9 9 . . . 3 8 1
  . 9 . . . 8 . .
  9 . . . . 9 . .
example:
  grid: |
    1 . . 4 .
    . . . . 2
    9 2 . 4 .
    . 1 . 2 .
    . . . . 9
  solution: |
    1 2 2 3 4
    5 6 2 3 4
    5 6 3 3 7
    5 8 5 9 9
    5 5 5 5 5
  wrong:
    - regions: |
        1 2 2 3 4
        5 2 6 3 4
        5 7 7 3 3
        5 8 5 9 9
        5 5 5 5 5
      marks: [r3c2, r3c3, r4c4, r4c5]
    - regions: |
        1 2 2 3 4
        5 6 2 3 4
        5 7 7 3 3
        5 8 5 9 9
        5 5 5 5 5
      marks: [r1c1, r2c2]
variant: no-corner-touch
key: [r2, r3, r6, c1]
