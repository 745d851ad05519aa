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
---
format: 1
genre: minesweeper
id: minesweeper-medium-1
title: Medium 1
grid: |
  . . 0 . . . .
  . 3 . 2 2 4 .
  . 3 1 . . . .
  . 3 3 3 . . .
  1 3 . . . . 2
  . . . . 2 . 1
  . 2 1 . 1 . .
mines: 16
solution:
  objects: |
    * . . . * . *
    * . . . . . *
    * . . * . . *
    * . . . . * *
    . . * * . . .
    . . * . . . .
    * . . . . * .
meta:
  difficulty: medium
  effort: 113
---
format: 1
genre: minesweeper
id: minesweeper-medium-2
title: Medium 2
grid: |
  . . . 1 2 . . .
  . . . . 4 . . .
  . 1 3 . . . 1 .
  . . . . 5 5 4 .
  . 4 . . . . . .
  . 4 . 6 . 6 . .
  . 2 3 . . 6 . .
  0 . . . . . . 2
mines: 22
solution:
  objects: |
    . . . . . * . .
    . * . * . . . .
    . . . . * * . .
    . . . * . . . .
    * . * . * * * *
    * . * . * . . .
    . . . * * . * .
    . . . * * * * .
meta:
  difficulty: medium
  effort: 258
---
format: 1
genre: minesweeper
id: minesweeper-hard-1
title: Hard 1
grid: |
  . 2 . . . 2 . .
  2 . . 2 1 . . 1
  . . 1 . . . . 2
  . . . . 1 . . 3
  2 . . . . . . .
  . 5 . 4 3 . 5 .
  . 4 . . 2 . . .
  . . 2 . . . 1 .
mines: 21
solution:
  objects: |
    * . * . * . . .
    . . . . . . * .
    * . . . . . . .
    * . * . . . * .
    . * * . . * * *
    . . * . . * . *
    * . * * . . . .
    * . . . . . . *
meta:
  difficulty: hard
  effort: 1850
---
format: 1
genre: minesweeper
id: minesweeper-hard-2
title: Hard 2
grid: |
  1 . . 2 . . 1 . .
  . 2 . . 4 . . . 2
  1 . . 3 . . . 3 .
  . . 3 . 3 5 4 4 .
  . 4 . . . . . . .
  . 4 . . . . 5 . 2
  . 5 4 . 2 . 3 . .
  2 . . 1 . . 2 . .
  . . . . . 0 . . .
mines: 26
solution:
  objects: |
    . * . . * . . * .
    . . . * . . . . .
    . . * . * * * . *
    . * . . . . . . *
    . . * . . * * . .
    * . * * . * . * .
    * . . . . . . * .
    . * * . . . . . *
    . . . . . . . * *
meta:
  difficulty: hard
  effort: 2790
---
format: 1
genre: minesweeper
id: minesweeper-expert-1
title: Expert 1
grid: |
  0 . . . . . . 0 .
  . . 3 . 4 . 3 . .
  . . 3 . . . . . .
  . 3 . 4 . . 5 4 .
  . . . . . 6 . . .
  2 . 3 . . . . 3 .
  0 2 . . . 5 . . 0
  . . . 5 . . 1 . .
  . 2 . . . 2 . 1 0
mines: 26
solution:
  objects: |
    . . * . * . . . .
    . . . * . . . . .
    . . . * . * * * .
    . . * . * * . . .
    * * . . * . . * *
    . . . * * * * . .
    . . * . * . . . .
    . . * . * . . . .
    * . . * . . * . .
meta:
  difficulty: expert
  effort: 2240
---
format: 1
genre: minesweeper
id: minesweeper-expert-2
title: Expert 2
grid: |
  . . 0 . . . . 3 . .
  . 2 . 2 . . . . 3 .
  2 2 . . . 4 . . . 1
  . . . . 2 . . 1 1 .
  . . 1 . . 4 . . . .
  . . . . . . . . . .
  . 4 . . . . 4 . . .
  3 . . 6 5 5 . . . .
  . . . . . . 5 . . .
  . 3 1 . . . . 2 . .
mines: 29
solution:
  objects: |
    * . . . . . . . * .
    * . . . * . * * . .
    . . . . * . . . * .
    . * . . . * . . . .
    . . . . . . . . . .
    . . . . * * * . . .
    * . * * * * . . . .
    . * * . . . * . . .
    * . * . * * . * . .
    * . . . . * * . . .
meta:
  difficulty: expert
  effort: 6313
