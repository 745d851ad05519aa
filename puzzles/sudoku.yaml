format: 1
genre: sudoku
id: sudoku-example
title: Example
grid: |
  3 . . .
  1 . . .
  . . . 1
  . . . 4
solution:
  numbers: |
    3 4 1 2
    1 2 4 3
    4 3 2 1
    2 1 3 4
meta:
  difficulty: easy
  effort: 31
---
format: 1
genre: sudoku
id: sudoku-easy-1
title: Easy 1
grid: |
  . . 4 1 . .
  . . 1 5 . .
  5 . 2 4 . 3
  . . . . . .
  3 . . . . 6
  . . . . . .
solution:
  numbers: |
    6 5 4 1 3 2
    2 3 1 5 6 4
    5 6 2 4 1 3
    1 4 3 6 2 5
    3 1 5 2 4 6
    4 2 6 3 5 1
meta:
  difficulty: easy
  effort: 79
---
format: 1
genre: sudoku
id: sudoku-easy-2
title: Easy 2
grid: |
  . . . . . . . . 1
  . . . 9 3 6 . 2 .
  5 . . . . 8 3 . 9
  3 . . 7 8 . . 4 .
  . . 4 . . . 5 . .
  . 5 . . 2 4 . . 6
  8 . 6 5 . . . . 3
  . 3 . 2 9 1 . . .
  1 . . . . . . . .
solution:
  numbers: |
    6 9 3 4 5 2 7 8 1
    7 1 8 9 3 6 4 2 5
    5 4 2 1 7 8 3 6 9
    3 6 1 7 8 5 9 4 2
    2 8 4 6 1 9 5 3 7
    9 5 7 3 2 4 8 1 6
    8 2 6 5 4 7 1 9 3
    4 3 5 2 9 1 6 7 8
    1 7 9 8 6 3 2 5 4
meta:
  difficulty: easy
  effort: 147
---
format: 1
genre: sudoku
id: sudoku-medium-1
title: Medium 1
grid: |
  . . . . . 3 . . .
  . 7 9 8 . 5 . 1 .
  . 6 . 1 2 . 7 . 8
  . 3 5 9 . 6 . . .
  . . 8 . 5 . . . 9
  4 9 . 2 . . . . 6
  . . 1 . . . . 2 3
  . 5 . . . . 4 . .
  . . 3 . 1 8 9 . .
solution:
  numbers: |
    8 1 2 4 7 3 6 9 5
    3 7 9 8 6 5 2 1 4
    5 6 4 1 2 9 7 3 8
    1 3 5 9 4 6 8 7 2
    6 2 8 3 5 7 1 4 9
    4 9 7 2 8 1 3 5 6
    7 8 1 6 9 4 5 2 3
    9 5 6 7 3 2 4 8 1
    2 4 3 5 1 8 9 6 7
meta:
  difficulty: medium
  effort: 715
---
format: 1
genre: sudoku
id: sudoku-medium-2
title: Medium 2
grid: |
  . . 3 . . 4 . 7 .
  8 . 9 6 . . . . .
  . . . 5 3 . . 4 8
  2 . . . 5 . 8 1 .
  . . 4 7 . 6 5 . .
  . 3 8 . 2 . . . 4
  7 9 . . 4 5 . . .
  . . . . . 8 4 . 7
  . 8 . 2 . . 1 . .
solution:
  numbers: |
    6 5 3 8 1 4 9 7 2
    8 4 9 6 7 2 3 5 1
    1 7 2 5 3 9 6 4 8
    2 6 7 4 5 3 8 1 9
    9 1 4 7 8 6 5 2 3
    5 3 8 9 2 1 7 6 4
    7 9 1 3 4 5 2 8 6
    3 2 5 1 6 8 4 9 7
    4 8 6 2 9 7 1 3 5
meta:
  difficulty: medium
  effort: 462
---
format: 1
genre: sudoku
id: sudoku-hard-1
title: Hard 1
grid: |
  . . . . 4 . . 9 3
  4 . . . . 3 5 . .
  . . . . . 7 . 1 .
  3 9 . . . . . 8 .
  . . 4 8 . 5 6 . .
  . 5 . . . . . 2 7
  . 1 . 6 . . . . .
  . . 7 3 . . . . 1
  6 2 . . 5 . . . .
solution:
  numbers: |
    7 6 5 1 4 8 2 9 3
    4 8 1 2 9 3 5 7 6
    2 3 9 5 6 7 8 1 4
    3 9 2 7 1 6 4 8 5
    1 7 4 8 2 5 6 3 9
    8 5 6 4 3 9 1 2 7
    9 1 8 6 7 4 3 5 2
    5 4 7 3 8 2 9 6 1
    6 2 3 9 5 1 7 4 8
meta:
  difficulty: hard
  effort: 1332
---
format: 1
genre: sudoku
id: sudoku-hard-2
title: Hard 2
grid: |
  . 3 6 . 2 . 7 5 .
  . . 7 . . . 8 . .
  . . . 4 . 8 . . .
  . . 2 . . . 1 . .
  . . . 2 . 5 . . .
  . 1 . 7 . 3 . 6 .
  3 . . . . . . . 9
  7 . . 6 . 4 . . 2
  . 6 . . . . . 7 .
solution:
  numbers: |
    8 3 6 9 2 1 7 5 4
    2 4 7 3 5 6 8 9 1
    1 5 9 4 7 8 3 2 6
    4 7 2 8 6 9 1 3 5
    6 8 3 2 1 5 9 4 7
    9 1 5 7 4 3 2 6 8
    3 2 4 5 8 7 6 1 9
    7 9 1 6 3 4 5 8 2
    5 6 8 1 9 2 4 7 3
meta:
  difficulty: hard
  effort: 3855
---
format: 1
genre: sudoku
id: sudoku-expert-1
title: Expert 1
grid: |
  8 7 . . . 1 . . .
  . 6 . 5 . . . . .
  . . 3 . 4 2 . . .
  . 5 9 . . . . 1 4
  7 . . . . . . . 8
  1 3 . . . . 2 7 .
  . . . 8 7 . 9 . .
  . . . . . 9 . 5 .
  . . . 2 . . . 8 3
solution:
  numbers: |
    8 7 2 9 6 1 4 3 5
    9 6 4 5 3 8 1 2 7
    5 1 3 7 4 2 8 6 9
    2 5 9 6 8 7 3 1 4
    7 4 6 1 2 3 5 9 8
    1 3 8 4 9 5 2 7 6
    3 2 5 8 7 6 9 4 1
    4 8 7 3 1 9 6 5 2
    6 9 1 2 5 4 7 8 3
meta:
  difficulty: expert
  effort: 14698
---
format: 1
genre: sudoku
id: sudoku-expert-2
title: Expert 2
grid: |
  . 8 6 . 4 5 . . .
  9 . 4 . . . . . .
  5 . . 2 . . . . .
  . . 5 . 3 4 . 1 2
  . 1 . 7 . 2 . 6 .
  2 4 . 1 5 . 8 . .
  . . . . . 7 . . 3
  . . . . . . 6 . 8
  . . . 5 2 . 1 9 .
solution:
  numbers: |
    7 8 6 9 4 5 3 2 1
    9 2 4 3 7 1 5 8 6
    5 3 1 2 6 8 9 7 4
    6 9 5 8 3 4 7 1 2
    8 1 3 7 9 2 4 6 5
    2 4 7 1 5 6 8 3 9
    1 5 9 6 8 7 2 4 3
    3 7 2 4 1 9 6 5 8
    4 6 8 5 2 3 1 9 7
meta:
  difficulty: expert
  effort: 22881
