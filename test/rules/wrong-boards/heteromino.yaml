genre: heteromino
grid: |
  . . . . .
  # . . . .
  . . . . .
  . . . . #
  . # # . .
solution:
  regions: |
    1 1 1 1 1
    # 1 1 1 1
    1 1 1 1 1
    1 1 1 1 #
    1 # # 1 1
meta:
  breaks:
    - trominoes
---
genre: heteromino
grid: |
  . . . . .
  # . . . .
  . . . . .
  . . . . #
  . # # . .
solution:
  regions: |
    1 1 1 2 2
    # 3 3 2 4
    5 3 6 4 4
    5 6 6 7 #
    5 # # 7 7
meta:
  breaks:
    - alike-apart
---
genre: heteromino
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [alike-apart, partition, trominoes]
