genre: all-3-skyscrapers
grid: |
  . . 2 . .
  . . . . .
  . 1 . . 4
  . . . . .
  3 . . . .
bottom: 3 3 . . .
left: . . . 3 3
right: 3 . . . .
solution:
  numbers: |
    5 3 2 4 1
    4 1 5 2 3
    2 5 1 3 4
    1 4 3 5 2
    3 2 4 1 5
meta:
  breaks:
    - givens
---
genre: all-3-skyscrapers
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: . . 3 .
bottom: 3 . . .
right: . . 3 .
solution:
  numbers: |
    4 4 2 4
    4 4 2 4
    3 4 3 2
    2 4 4 4
meta:
  breaks:
    - latin
---
genre: all-3-skyscrapers
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: . . 3 .
bottom: 3 . . .
right: . . 3 .
solution:
  numbers: |
    4 3 2 1
    3 4 1 2
    2 1 4 3
    1 2 3 4
meta:
  breaks:
    - visible
---
genre: all-3-skyscrapers
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: . . 3 .
bottom: 3 . . .
right: . . 3 .
solution:
  numbers: |
    4 3 1 2
    1 2 3 4
    3 4 2 1
    2 1 4 3
meta:
  breaks:
    - all-threes
