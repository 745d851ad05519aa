genre: almost-unique-heteromino
grid: |
  . . . . . .
  . . # # . .
  . # . . # .
  . . . . . .
  . . . . . .
  . # . . # .
symmetry: left-right
solution:
  regions: |
    1 1 1 1 1 1
    1 1 # # 1 1
    1 # 1 1 # 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 # 1 1 # 1
meta:
  breaks:
    - trominoes
---
genre: almost-unique-heteromino
grid: |
  . . . . . .
  . . # # . .
  . # . . # .
  . . . . . .
  . . . . . .
  . # . . # .
symmetry: left-right
solution:
  regions: |
    1 1 1 2 2  2
    3 3 # # 4  4
    3 # 5 5 #  4
    6 7 5 8 8  8
    6 7 7 9 10 10
    6 # 9 9 #  10
meta:
  breaks:
    - alike-apart
---
genre: almost-unique-heteromino
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [alike-apart, partition, trominoes]
