genre: bricklayer
grid: |
  . . # . . #
  . . . # # #
  . # . . . .
  . . . . . .
  . . . . . .
solution:
  regions: |
    1 1 # 2 2 #
    1 1 1 # # #
    1 # 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
meta:
  breaks:
    - bricks
---
genre: bricklayer
grid: |
  . . # . . #
  . . . # # #
  . # . . . .
  . . . . . .
  . . . . . .
solution:
  regions: |
    1  1  #  2  2  #
    3  3  4  #  #  #
    5  #  4  6  6  7
    5  8  8  9  9  7
    10 10 11 11 12 12
meta:
  breaks:
    - end-to-end
---
genre: bricklayer
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [bricks, partition]
