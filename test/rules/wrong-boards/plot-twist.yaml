genre: plot-twist
grid: |
  .   .   . .   5/2
  .   .   . .   .
  5/2 .   . 5/2 .
  .   5/2 . .   .
  .   .   . 5/2 .
solution:
  regions: |
    1 1 1 1 2
    1 1 1 1 2
    3 1 1 2 2
    3 3 3 4 2
    3 4 4 4 4
meta:
  breaks:
    - one-clue
---
genre: plot-twist
grid: |
  .   .   . .   5/2
  .   .   . .   .
  5/2 .   . 5/2 .
  .   5/2 . .   .
  .   .   . 5/2 .
solution:
  regions: |
    1 2 2 2 2
    1 1 3 2 2
    1 4 3 3 2
    4 4 5 3 2
    4 5 5 5 2
meta:
  breaks:
    - size
---
genre: plot-twist
grid: |
  .   .   . .   5/2
  .   .   . .   .
  5/2 .   . 5/2 .
  .   5/2 . .   .
  .   .   . 5/2 .
solution:
  regions: |
    1 2 2 3 3
    1 2 3 3 4
    1 2 3 5 4
    1 2 5 5 4
    1 5 5 4 4
meta:
  breaks:
    - concave
---
genre: plot-twist
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [one-clue, partition]
