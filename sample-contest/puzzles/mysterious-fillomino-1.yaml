format: 1
genre: mysterious-fillomino
grid: |
  . . 1 . . 5
  4 . . . 3 .
  . . . 5 3 3
  . 2 . . . 5
  . 2 . . 8 .
  . 6 1 . . .
example:
  grid: |
    4 . 2 5
    . . . .
    . 1 . 5
    . 2 . .
  solution: |
    1 2 3 4
    1 1 3 4
    1 5 4 4
    6 6 4 7
  wrong:
    - regions: |
        1 2 3 4
        1 1 3 4
        1 5 4 4
        6 7 7 4
      marks: [r3c2, r4c1]
    - regions: |
        1 2 3 4
        1 1 3 4
        1 5 4 4
        6 6 7 4
      marks: [r3c2, r4c3]
variant: no-corner-touch
key: [r1, r3, r4, c5]
