format: 1
genre: sudoku
id: sudoku-example
title: Example
grid: |
  . 4 . 2
  1 . . .
  . . . .
  . . . 4
solution:
  numbers: |
    3 4 1 2
    1 2 4 3
    4 3 2 1
    2 1 3 4
meta:
  difficulty: easy
  effort: 30
---
format: 1
genre: sudoku
id: sudoku-easy-1
title: Easy 1
grid: |
  . 4 3 . . .
  . . . 5 . .
  3 . . . 6 .
  . 1 . . 3 .
  . 2 6 . . .
  . . . 4 . .
solution:
  numbers: |
    5 4 3 6 1 2
    2 6 1 5 4 3
    3 5 2 1 6 4
    6 1 4 2 3 5
    4 2 6 3 5 1
    1 3 5 4 2 6
meta:
  difficulty: easy
  effort: 59
---
format: 1
genre: sudoku
id: sudoku-easy-2
title: Easy 2
grid: |
  3 . . . . 8 4 . .
  . . 8 . . . . 7 .
  . . . 1 6 2 . . .
  . . . . 7 . . . .
  9 5 6 . 1 . . . .
  2 . . 4 5 . . . 6
  . . . . . . . 1 .
  . . . . . . 7 6 3
  . 3 . . . . 2 . 5
solution:
  numbers: |
    3 6 2 7 9 8 4 5 1
    1 9 8 5 3 4 6 7 2
    5 7 4 1 6 2 3 9 8
    4 1 3 8 7 6 5 2 9
    9 5 6 2 1 3 8 4 7
    2 8 7 4 5 9 1 3 6
    6 2 5 3 8 7 9 1 4
    8 4 1 9 2 5 7 6 3
    7 3 9 6 4 1 2 8 5
meta:
  difficulty: easy
  effort: 526
