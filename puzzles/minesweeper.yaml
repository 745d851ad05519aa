format: 1
genre: minesweeper
id: minesweeper-example
title: Example
grid: |
  . 1 . 1 1
  . . 4 3 .
  . . . . .
  . 4 4 . .
  1 1 . 1 .
mines: 8
solution:
  objects: |
    . . . . .
    . * . . *
    * * * * .
    * . . * .
    . . . . .
meta:
  difficulty: easy
  effort: 11
---
format: 1
genre: minesweeper
id: minesweeper-easy-1
title: Easy 1
grid: |
  1 . . . . 2
  1 3 . . . 3
  . 3 2 . . .
  . . . 2 . .
  4 4 . . 1 .
  . . 1 . . .
mines: 12
solution:
  objects: |
    . * * * * .
    . . * . * .
    . . . . * .
    * * . . * .
    . . . . . .
    * * . . . .
meta:
  difficulty: easy
  effort: 22
---
format: 1
genre: minesweeper
id: minesweeper-easy-2
title: Easy 2
grid: |
  . . 0 . . 3 .
  . 2 3 4 . . 3
  . . . . 4 . .
  . 4 . 4 . 5 .
  . . 2 . . . .
  2 . . 2 3 2 .
  . 0 . . 2 . .
mines: 16
solution:
  objects: |
    . . . . * . *
    . . . . * . .
    . * * * . * *
    . . . . * . *
    * * . * . . *
    . . . . . . .
    . . . * . * .
meta:
  difficulty: easy
  effort: 27
---
format: 1
genre: minesweeper
id: minesweeper-medium-1
title: Medium 1
grid: |
  . . . . 3 2 .
  . 0 . . . . .
  . . . 5 . . 2
  . . 1 . . . .
  1 . . . . 4 .
  2 . . . 1 . 2
  . . 3 . . 2 .
mines: 15
solution:
  objects: |
    . . . * . . *
    . . . * * . .
    . . . . * . .
    . . . * * * *
    . . . . . . *
    . * * . . . .
    . * . . * . *
meta:
  difficulty: medium
  effort: 364
---
format: 1
genre: minesweeper
id: minesweeper-medium-2
title: Medium 2
grid: |
  . . . . . . 3
  0 . . . . . .
  . . . 3 4 3 .
  . 3 3 . . . .
  . 4 . . 4 3 .
  . . 4 . 3 . 3
  . 2 2 . . . .
mines: 16
solution:
  objects: |
    . . . . . * .
    . . . * . * *
    . . . . . . .
    * . . * * . .
    * . * * . . *
    . * . . . * .
    * . . * . . *
meta:
  difficulty: medium
  effort: 700
---
format: 1
genre: minesweeper
id: minesweeper-hard-1
title: Hard 1
grid: |
  . . . 1 . . .
  4 . . . 2 . .
  . 4 3 . . . 1
  . . . 4 . 3 .
  . . . 3 . . 1
  . 4 . . 1 . 1
  . 1 1 . 1 . .
mines: 15
solution:
  objects: |
    * * . . . . .
    . * * . . . .
    * . . * * . .
    * . . . * . *
    * * * . . . .
    . . * . . . .
    . . . . . * .
meta:
  difficulty: hard
  effort: 1979
---
format: 1
genre: minesweeper
id: minesweeper-hard-2
title: Hard 2
grid: |
  . . . . . . . . .
  . 6 . 3 . . . . .
  . 4 . . 4 . . 2 .
  . . 2 . . 4 4 . .
  . . . . 2 . . . 2
  . 1 . . 2 4 . 5 2
  . 0 . . 1 . . . .
  . . 1 . . . 4 6 .
  . . . 1 . 1 . . .
mines: 25
solution:
  objects: |
    * * . . . . . . .
    * . * . * * . . .
    * . * . . * * . .
    . . . . * . . . *
    * . . * . . * * .
    . . . . . . * . .
    . . . . . * * . *
    . . . . . . . . *
    . . * . . . * * *
meta:
  difficulty: hard
  effort: 2726
---
format: 1
genre: minesweeper
id: minesweeper-expert-1
title: Expert 1
grid: |
  1 . . 2 . . . 1 .
  . . 3 . 2 . . . .
  1 . . . 1 . 2 . 2
  . . . . 0 . . . 3
  . 2 . . . . 4 . .
  1 1 . . 1 . . . .
  2 . 2 . 3 2 . . .
  . . . . . . . . .
  . . . 2 . . 1 3 .
mines: 26
solution:
  objects: |
    . . * . . * . . .
    * . . * . . . . *
    . . * . . . . * .
    . . * . . . * . .
    * . . . . . . * *
    . . . . . * . * *
    . . . . . . . * *
    * * . * * . . * *
    * * . . . . . . *
meta:
  difficulty: expert
  effort: 4867
---
format: 1
genre: minesweeper
id: minesweeper-expert-2
title: Expert 2
grid: |
  . . 3 1 . . . . .
  . . 5 . 2 . . . .
  3 . . . . . 3 . 0
  . 2 . . . . . . .
  . 4 . . . 5 . . 0
  . . . . 3 . . 3 .
  . 6 . 3 . 4 3 . .
  . . 3 . . . . . .
  . 3 . . . 4 . . .
mines: 26
solution:
  objects: |
    . * . . . . . . .
    . * . * . . * . .
    . * . * . . . . .
    * . . . . * * . .
    . . . * * . * . .
    * * * . . . * . .
    . . * . * . . . *
    * * . . . * * . .
    . . * . * . * . .
meta:
  difficulty: expert
  effort: 5680
