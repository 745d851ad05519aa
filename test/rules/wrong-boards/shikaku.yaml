genre: shikaku
grid: |
  . 3 . . 4
  2 . . . .
  . . 6 . .
  . . . . 4
  2 . . 4 .
solution:
  regions: |
    1 1 1 2 2
    3 4 4 2 2
    3 4 4 4 4
    5 6 6 6 6
    5 7 7 7 7
meta:
  breaks:
    - rectangles
---
genre: shikaku
grid: |
  . 3 . . 4
  2 . . . .
  . . 6 . .
  . . . . 4
  2 . . 4 .
solution:
  regions: |
    1 1 1 2 3
    4 5 5 2 3
    4 5 5 2 3
    6 5 5 2 3
    6 7 7 7 7
meta:
  breaks:
    - one-clue
---
genre: shikaku
grid: |
  . 3 . . 4
  2 . . . .
  . . 6 . .
  . . . . 4
  2 . . 4 .
solution:
  regions: |
    1 1 1 2 2
    3 3 4 5 6
    3 3 4 5 6
    3 3 4 5 6
    7 7 4 5 6
meta:
  breaks:
    - region-size
---
# One label on two pieces.
genre: shikaku
grid: |
  1 1 1
solution:
  regions: |
    a b a
meta:
  breaks:
    - partition
