format: 1
genre: minesweeper
id: minesweeper-example
title: Example
grid: |
  1 . 3 . .
  2 4 . 4 2
  . . . . .
  . 3 4 . 3
  . . 3 . 2
solution:
  objects: |
    . * . * .
    . . * . .
    * . * . *
    . . . * .
    . * . * .
meta:
  difficulty: easy
  effort: 57
---
format: 1
genre: minesweeper
id: minesweeper-easy-1
title: Easy 1
grid: |
  . 3 . . . .
  . . 4 . 3 .
  . 4 . . . .
  . 2 . 6 . 5
  0 . . . . .
  . 1 . 2 3 .
solution:
  objects: |
    . . * . . .
    * * . . . .
    . . * * * *
    . . * . * .
    . . . . * *
    . . * . . *
meta:
  difficulty: easy
  effort: 116
---
format: 1
genre: minesweeper
id: minesweeper-easy-2
title: Easy 2
grid: |
  . . 3 . . . 1
  2 . . . 4 3 2
  . . 2 3 . . 3
  . 3 1 . . . .
  2 . . 4 . 3 .
  . . . . 2 . .
  1 2 2 2 . 1 .
solution:
  objects: |
    . * . . . * .
    . . * * . . .
    * . . . * * .
    * . . . . * *
    . . * . * . .
    * . * * . . .
    . . . . . . *
meta:
  difficulty: easy
  effort: 138
---
format: 1
genre: minesweeper
id: minesweeper-medium-1
title: Medium 1
grid: |
  . . 0 . . . .
  . 3 . 2 3 5 .
  . 4 . . . . .
  . . 4 3 4 . .
  . . . . 2 . 2
  1 . . 3 . . 1
  . 2 1 . 1 . .
solution:
  objects: |
    * . . . * . *
    * . . . . . *
    * . . * . * *
    * * . . . * *
    . . * * . . .
    . . * . . . .
    * . . . . * .
meta:
  difficulty: medium
  effort: 182
---
format: 1
genre: minesweeper
id: minesweeper-medium-2
title: Medium 2
grid: |
  . . . 1 2 . 2 .
  1 . . . . 2 3 .
  . 1 . 2 . . 2 .
  . 2 . . 4 . 4 .
  . 4 . 5 . . . .
  . 4 . . . 6 4 .
  . . 3 . . 6 . 2
  . 0 . . . . . .
solution:
  objects: |
    . . . . . * . .
    . * . * . . . *
    . . . . . * . .
    . . . * . . . .
    * . * . * * * *
    * . * . * . . .
    . . . * * . * .
    . . . * * * * .
meta:
  difficulty: medium
  effort: 167
---
format: 1
genre: minesweeper
id: minesweeper-hard-1
title: Hard 1
grid: |
  2 . . 0 1 . . .
  . . 2 . . . 3 2
  . . . . . . 2 .
  3 . 2 4 . 4 . 1
  . . 3 . . . . .
  . 6 . . . 3 . 1
  3 . . 2 . . 4 .
  2 . . . . . . 1
solution:
  objects: |
    . * . . . . * *
    . * . . . * . .
    * . . . * . . .
    . . . . * . * .
    * * . * * . . .
    * . * . . . * .
    . * * . . * . .
    . * . . . * * .
meta:
  difficulty: hard
  effort: 132
---
format: 1
genre: minesweeper
id: minesweeper-hard-2
title: Hard 2
grid: |
  . 3 . 4 2 3 . 3 .
  . 4 . . . . . . .
  . 3 . . . 2 2 4 .
  . 3 . 3 . . . . .
  . 4 . 4 . . 0 . .
  . . 4 . . . . 1 .
  . . 4 . . 2 . 1 .
  2 . 3 . . 2 . 2 .
  . 1 1 2 . . . . 0
solution:
  objects: |
    * . * . . . * . .
    . . * * * . * * .
    * . . . . . . . *
    . . * . . . . . *
    . . * . * . . . .
    * * . . * . . . .
    . * . * . . . . *
    . . . * * . . . .
    * . . . . . * . .
meta:
  difficulty: hard
  effort: 247
---
format: 1
genre: minesweeper
id: minesweeper-expert-1
title: Expert 1
grid: |
  0 1 . . . . . . .
  . . 3 . 4 . 3 . 1
  0 . . . 5 . . . 1
  . 3 . . . . 5 4 .
  . . 3 5 . . . . .
  2 . 2 . . 4 . . .
  . . 2 . . . . 1 0
  2 . . 3 . 3 1 . 0
  . . 2 2 1 2 . . .
solution:
  objects: |
    . . * . * . . . .
    . . . * . . . . .
    . . . * . * * * .
    . . * . * * . . .
    * * . . * . . * *
    . . . * * . * . .
    . . . . * . . . .
    . . * . * . . . .
    * * . . . . * . .
meta:
  difficulty: expert
  effort: 299
---
format: 1
genre: minesweeper
id: minesweeper-expert-2
title: Expert 2
grid: |
  . . 4 . . . 3 2 2 .
  3 . 5 . 5 . . . . 1
  . 3 . . 5 . 5 . . 1
  4 . . . 3 . . 3 3 .
  . . . . . . 3 . . .
  . 3 . . 2 . . . . 2
  . . . . . 3 . . 3 1
  . 2 1 0 . . . . 4 .
  . . 1 . . . . 3 . .
  1 . . . 1 . 1 . 3 2
solution:
  objects: |
    . * . * . . . . . *
    . * . * . * * * . .
    * . . * . * . . . .
    . * . * . . * . . *
    * * . . . . . * * .
    . . . * . * . . * .
    . * . . . . * * . .
    . . . . . * . * . .
    * . . . . . . . * *
    . . . * . . . * . .
meta:
  difficulty: expert
  effort: 385
