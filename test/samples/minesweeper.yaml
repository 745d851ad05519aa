format: 1
genre: minesweeper
id: minesweeper-example
title: Example
grid: |
  1 . 3 . .
  . 4 . 4 2
  . . . 4 .
  . 3 4 . 3
  . . 3 . .
mines: 9
solution:
  objects: |
    . * . * .
    . . * . .
    * . * . *
    . . . * .
    . * . * .
meta:
  difficulty: easy
  effort: 8
---
format: 1
genre: minesweeper
id: minesweeper-easy-1
title: Easy 1
grid: |
  . 1 . . .
  . . 3 2 .
  . . . 3 2
  . . 5 . 3
  1 1 3 . .
mines: 9
solution:
  objects: |
    . . . . .
    . * . . *
    * * * . .
    . * . * .
    . . . * *
meta:
  difficulty: easy
  effort: 11
---
format: 1
genre: minesweeper
id: minesweeper-easy-2
title: Easy 2
grid: |
  . . 0 . . .
  1 . . . 6 .
  . . . . . .
  . 0 1 . . 4
  . . . . 3 .
  1 . . 2 . .
mines: 12
solution:
  objects: |
    * . . . * *
    . . . . . *
    . . . * * *
    . . . . * .
    . . . . . *
    . * * . * .
meta:
  difficulty: easy
  effort: 12
