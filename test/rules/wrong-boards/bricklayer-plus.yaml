genre: bricklayer-plus
grid: |
  . . . # .
  . . . . .
  3 . . . #
  . . # . .
  # . . . .
solution:
  regions: |
    1 1 1 # 1
    1 1 1 1 1
    1 1 1 1 #
    1 1 # 1 1
    # 1 1 1 1
meta:
  breaks:
    - bricks
---
genre: bricklayer-plus
grid: |
  . . . # .
  . . . . .
  3 . . . #
  . . # . .
  # . . . .
solution:
  regions: |
    1 1 2 #  3
    4 4 2 5  3
    6 6 6 5  #
    7 7 # 8  8
    # 9 9 10 10
meta:
  breaks:
    - end-to-end
---
genre: bricklayer-plus
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [bricks, partition]
