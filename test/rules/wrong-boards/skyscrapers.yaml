genre: skyscrapers
grid: |
  . . . .
  4 . . .
  . . . .
  . 3 . .
top: . . . 1
bottom: . 2 . 4
left: 4 . . .
solution:
  numbers: |
    1 2 3 4
    2 1 4 3
    3 4 1 2
    4 3 2 1
meta:
  breaks:
    - givens
---
genre: skyscrapers
grid: |
  . . . .
  4 . . .
  . . . .
  . 3 . .
top: . . . 1
bottom: . 2 . 4
left: 4 . . .
solution:
  numbers: |
    1 2 3 4
    4 4 4 3
    4 4 4 2
    4 3 4 1
meta:
  breaks:
    - latin
---
genre: skyscrapers
grid: |
  . . . .
  4 . . .
  . . . .
  . 3 . .
top: . . . 1
bottom: . 2 . 4
left: 4 . . .
solution:
  numbers: |
    3 4 2 1
    4 2 1 3
    2 1 3 4
    1 3 4 2
meta:
  breaks:
    - visible
