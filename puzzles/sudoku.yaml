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
---
format: 1
genre: sudoku
id: sudoku-medium-1
title: Medium 1
grid: |
  9 . . . . 7 8 . 5
  . . 4 . 1 . . 9 .
  . . . . . 8 4 . .
  . 6 . . 2 . . . .
  . . . 8 . 5 . . 7
  . . 3 7 . 6 . . .
  . . . . . . . 4 .
  6 4 . . . . . . 3
  7 . . 1 . . . 5 8
solution:
  numbers: |
    9 2 1 6 4 7 8 3 5
    8 5 4 3 1 2 7 9 6
    3 7 6 9 5 8 4 2 1
    5 6 7 4 2 1 3 8 9
    4 1 9 8 3 5 2 6 7
    2 8 3 7 9 6 5 1 4
    1 9 8 5 7 3 6 4 2
    6 4 5 2 8 9 1 7 3
    7 3 2 1 6 4 9 5 8
meta:
  difficulty: medium
  effort: 1326
---
format: 1
genre: sudoku
id: sudoku-medium-2
title: Medium 2
grid: |
  6 . 7 . . 1 . 3 .
  . . 9 4 . . 6 . .
  4 . . 3 6 . . . .
  . 6 . 1 4 . . . .
  7 . . 2 . 5 . . .
  2 . . . . . . 4 9
  8 9 6 . . . . 2 .
  . . 5 . . . 1 . .
  . 2 . . . 3 . 7 6
solution:
  numbers: |
    6 8 7 9 5 1 4 3 2
    5 3 9 4 7 2 6 1 8
    4 1 2 3 6 8 5 9 7
    9 6 8 1 4 7 2 5 3
    7 4 3 2 9 5 8 6 1
    2 5 1 8 3 6 7 4 9
    8 9 6 7 1 4 3 2 5
    3 7 5 6 2 9 1 8 4
    1 2 4 5 8 3 9 7 6
meta:
  difficulty: medium
  effort: 564
---
format: 1
genre: sudoku
id: sudoku-hard-1
title: Hard 1
grid: |
  . 7 . . . . . 1 4
  . 5 . 8 . 4 . . .
  9 1 . . . . . . 5
  . 6 7 . . . . 8 .
  . . . 2 . 3 . . .
  2 . 9 . . . 5 . 3
  1 . . . 4 . . . .
  . . . . . . 1 . 8
  . . . . . 2 6 . .
solution:
  numbers: |
    8 7 2 5 6 9 3 1 4
    6 5 3 8 1 4 7 2 9
    9 1 4 3 2 7 8 6 5
    3 6 7 4 9 5 2 8 1
    5 8 1 2 7 3 4 9 6
    2 4 9 6 8 1 5 7 3
    1 3 6 7 4 8 9 5 2
    7 2 5 9 3 6 1 4 8
    4 9 8 1 5 2 6 3 7
meta:
  difficulty: hard
  effort: 1279
---
format: 1
genre: sudoku
id: sudoku-hard-2
title: Hard 2
grid: |
  . . 2 6 . . . 1 .
  7 . 3 . . . . . .
  6 5 . . 2 . 9 8 .
  1 . . . . . 5 3 .
  . . . . . . . 9 7
  5 . . . 6 8 . . 4
  . . 8 5 1 . . 6 .
  2 . . . 8 . . . .
  . . . 9 . . . . .
solution:
  numbers: |
    4 8 2 6 9 3 7 1 5
    7 9 3 8 5 1 2 4 6
    6 5 1 4 2 7 9 8 3
    1 6 7 2 4 9 5 3 8
    8 2 4 1 3 5 6 9 7
    5 3 9 7 6 8 1 2 4
    9 7 8 5 1 4 3 6 2
    2 1 5 3 8 6 4 7 9
    3 4 6 9 7 2 8 5 1
meta:
  difficulty: hard
  effort: 2460
---
format: 1
genre: sudoku
id: sudoku-expert-1
title: Expert 1
grid: |
  . 7 . . 4 1 . 6 5
  . . . . . . 8 . .
  5 . . . 6 8 . . .
  . . . . . 7 1 . 4
  . . 6 . . . . . 2
  . . 1 . . 5 . 8 .
  . 2 . . . . . 4 1
  . 9 7 3 . . . . .
  6 . . . 5 . . . .
solution:
  numbers: |
    8 7 2 9 4 1 3 6 5
    9 6 4 5 3 2 8 1 7
    5 1 3 7 6 8 4 2 9
    2 5 9 6 8 7 1 3 4
    7 8 6 4 1 3 5 9 2
    4 3 1 2 9 5 7 8 6
    3 2 5 8 7 6 9 4 1
    1 9 7 3 2 4 6 5 8
    6 4 8 1 5 9 2 7 3
meta:
  difficulty: expert
  effort: 36357
---
format: 1
genre: sudoku
id: sudoku-expert-2
title: Expert 2
grid: |
  . . 6 9 . . . 2 .
  . 2 . . 7 . . . 6
  . 3 . . 6 . 9 . 4
  . . 7 8 . . . 1 .
  . . . . . . . . 2
  . . . . . 4 8 . .
  . 5 . . . . . . .
  2 . . . . . 6 5 .
  4 . . . . 3 1 . .
solution:
  numbers: |
    7 8 6 9 4 5 3 2 1
    9 2 4 3 7 1 5 8 6
    5 3 1 2 6 8 9 7 4
    6 9 7 8 3 2 4 1 5
    8 4 5 1 9 6 7 3 2
    3 1 2 7 5 4 8 6 9
    1 5 9 6 8 7 2 4 3
    2 7 3 4 1 9 6 5 8
    4 6 8 5 2 3 1 9 7
meta:
  difficulty: expert
  effort: 19115
