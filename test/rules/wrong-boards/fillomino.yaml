genre: fillomino
grid: |
  . . 2 .
  4 . . .
  . 3 . 4
  2 4 . .
solution:
  regions: |
    1 1 1 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
meta:
  breaks:
    - size
---
genre: fillomino
grid: |
  . 4 . . .
  . 1 3 . .
  . . 5 . 4
  4 . 5 . .
  5 . . . 3
solution:
  regions: |
    1 1 1 2 2
    1 3 4 4 2
    5 5 6 4 2
    5 5 6 7 7
    6 6 6 8 7
meta:
  breaks:
    - equal-apart
---
genre: fillomino
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [equal-apart, partition]
---
genre: fillomino
grid: |
  . .
walls: [r1c1|r1c2]
solution:
  regions: |
    1 1
meta:
  breaks: [given-borders]
