genre: araf
grid: |
  4 1 1 .
  4 . 3 .
  . . 6 7
  7 1 3 .
solution:
  regions: |
    1 1 2 2
    3 3 4 2
    3 3 4 2
    3 4 4 2
meta:
  breaks:
    - two-clues
---
genre: araf
grid: |
  4 1 1 .
  4 . 3 .
  . . 6 7
  7 1 3 .
solution:
  regions: |
    1 1 2 3
    4 4 2 3
    4 4 3 3
    4 5 5 3
meta:
  breaks:
    - size-between
---
# One label on two pieces.
genre: araf
grid: |
  1 3 1 3 1 3
solution:
  regions: |
    a a b b a a
meta:
  breaks:
    - partition
---
# A size that equals the smaller number.
genre: araf
grid: |
  2 4
solution:
  regions: |
    a a
meta:
  breaks:
    - size-between
---
# A size that equals the larger number.
genre: araf
grid: |
  1 2
solution:
  regions: |
    a a
meta:
  breaks:
    - size-between
