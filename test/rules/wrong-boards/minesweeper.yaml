genre: minesweeper
grid: |
  2 . 3 . .
  . 3 . 4 .
  2 . . 4 .
  . . 3 5 .
  . 3 . . .
solution:
  objects: |
    . * . * *
    * . * . *
    . . . . .
    . * * . *
    . . * * *
meta:
  breaks:
    - clear-clues
---
genre: minesweeper
grid: |
  2 . 3 . .
  . 3 . 4 .
  2 . . 4 .
  . . 3 5 .
  . 3 . . .
solution:
  objects: |
    . * . * *
    . . * . .
    . . * . .
    * . . . *
    * . * * *
meta:
  breaks:
    - mine-count
---
genre: minesweeper
grid: |
  . . .
  . 1 .
  . . .
mines: 2
solution:
  objects: |
    . . .
    . . .
    . . *
meta:
  breaks:
    - total
