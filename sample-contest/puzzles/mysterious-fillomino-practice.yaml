format: 1
genre: mysterious-fillomino
grid: |
  . . . 4 . .
  . . . . . 5
  . . . . 7 .
  . . 3 . . .
  . . 7 7 3 .
  3 . 6 . . .
example:
  grid: |
    . . 3 .
    . . . 8
    . . . .
    . . 5 8
  solution: |
    1 1 2 2
    3 1 2 1
    3 1 1 1
    3 3 3 1
  wrong:
    - regions: |
        1 1 1 2
        3 2 2 2
        3 2 2 2
        3 3 3 2
      marks: [r1c1, r1c2, r1c3]
    - regions: |
        1 2 2 2
        1 1 1 1
        3 1 3 1
        3 3 3 1
      marks: [r1c2, r1c3, r1c4]
variant: no-rectangles
key: [r1, r2, c2, c6]
