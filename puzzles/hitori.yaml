format: 1
genre: hitori
id: hitori-example
title: Example
grid: |
  3 2 1 1 3
  1 3 2 1 4
  3 3 1 4 2
  5 4 4 2 1
  2 4 4 3 4
solution:
  shading: |
    # . # . .
    . . . # .
    . # . . .
    . . # . .
    . # . . #
meta:
  difficulty: easy
  effort: 595
---
format: 1
genre: hitori
id: hitori-easy-1
title: Easy 1
grid: |
  6 3 3 1 1 1
  3 4 2 1 5 6
  2 6 3 3 4 6
  2 3 1 4 4 5
  4 3 6 5 3 1
  3 1 4 1 2 2
solution:
  shading: |
    . # . # . #
    . . . . . .
    # . # . . #
    . . . . # .
    . # . . . .
    # . . # . #
meta:
  difficulty: easy
  effort: 168
---
format: 1
genre: hitori
id: hitori-easy-2
title: Easy 2
grid: |
  7 2 5 7 1 6 6
  1 3 7 7 2 3 6
  6 6 5 1 7 3 2
  2 7 6 2 5 1 3
  2 1 4 1 6 6 3
  5 5 4 6 3 4 1
  5 6 1 4 4 4 7
solution:
  shading: |
    # . # . . . #
    . . . # . # .
    . # . . . . .
    # . . . . . #
    . . . # . # .
    # . # . . . .
    . . . # . # .
meta:
  difficulty: easy
  effort: 178
---
format: 1
genre: hitori
id: hitori-medium-1
title: Medium 1
grid: |
  2 3 7 4 7 3 5
  1 2 5 7 4 6 3
  1 7 2 2 6 4 3
  2 1 4 3 6 7 7
  7 2 2 5 1 5 4
  4 5 2 1 2 5 6
  5 5 7 6 2 1 2
solution:
  shading: |
    # . # . . # .
    . . . . . . .
    # . # . # . #
    . . . . . # .
    . # . # . . .
    . . # . . # .
    . # . . # . .
meta:
  difficulty: medium
  effort: 2357
---
format: 1
genre: hitori
id: hitori-medium-2
title: Medium 2
grid: |
  8 3 6 7 7 4 5 7
  1 7 2 7 3 3 4 6
  3 7 3 1 8 2 8 5
  5 1 1 4 2 8 6 5
  7 5 4 4 8 1 2 3
  3 6 5 5 8 8 3 4
  3 4 5 8 6 7 1 4
  2 4 1 3 7 6 7 6
solution:
  shading: |
    . . . # . . . #
    . # . . . # . .
    # . . . # . . .
    . . # . . # . #
    . . . # . . . .
    # . # . # . . #
    . # . . . . . .
    . . . . # . . #
meta:
  difficulty: medium
  effort: 780
---
format: 1
genre: hitori
id: hitori-hard-1
title: Hard 1
grid: |
  7 3 3 1 7 4 5 5
  6 1 5 2 8 4 4 3
  2 6 2 3 1 5 1 1
  5 5 7 3 3 2 8 1
  8 7 1 6 2 3 3 5
  3 5 2 8 2 6 2 2
  8 2 3 5 6 1 1 7
  2 4 8 5 5 1 6 7
solution:
  shading: |
    # . # . . . . #
    . . . . . # . .
    # . . . # . # .
    . # . # . . . #
    . . . . . # . .
    . . # . # . . #
    # . . . . # . .
    . . . # . . . #
meta:
  difficulty: hard
  effort: 4211
---
format: 1
genre: hitori
id: hitori-hard-2
title: Hard 2
grid: |
  4 1 1 9 9 2 6 9 3
  7 2 7 8 9 7 3 1 5
  6 8 5 4 4 7 9 2 5
  1 8 5 7 3 9 9 6 4
  5 3 8 1 7 1 1 9 6
  6 7 9 3 2 4 2 2 8
  9 4 5 5 2 1 1 3 1
  1 1 4 6 3 8 7 5 9
  3 6 6 1 5 2 4 4 2
solution:
  shading: |
    . # . . # . . # .
    . . # . . # . . .
    . # . . # . . . #
    . . # . . . # . .
    . . . # . # . . .
    # . . . # . . # .
    . . # . . . # . #
    # . . . # . . . .
    . . # . . # . # .
meta:
  difficulty: hard
  effort: 8747
---
format: 1
genre: hitori
id: hitori-expert-1
title: Expert 1
grid: |
  9 5 9 1 2 1 3 4 3
  2 2 3 9 9 6 7 8 1
  1 7 1 5 9 2 1 6 3
  6 6 7 9 3 3 8 7 2
  6 3 2 8 8 9 1 7 5
  3 1 1 3 7 5 6 6 8
  4 4 1 2 7 5 5 9 9
  3 8 6 7 4 1 5 2 9
  8 4 6 6 8 7 2 8 7
solution:
  shading: |
    . . # . . # . . #
    # . . . # . . . .
    . . # . . . # . .
    # . . # . # . # .
    . . . . # . . . .
    # . # . . # . # .
    . # . . # . # . #
    . . . . . . . . .
    # . # . . # . # .
meta:
  difficulty: expert
  effort: 10949
---
format: 1
genre: hitori
id: hitori-expert-2
title: Expert 2
grid: |
  10 1 1  6  8  2  3 3  7  2
  2  5 10 4  6  7  2 8  6  3
  5  3 5  10 6  6  2 9  1  7
  2  2 8  5  4  5  6 9  10 7
  6  4 1  9  10 8  5 1  3  10
  6  8 2  9  1  10 7 6  9  10
  1  9 9  8  3  10 5 4  2  4
  1  7 6  8  9  1  1 4  8  5
  8  2 8  1  7  3  4 10 5  5
  8  6 3  2  7  7  9 4  4  8
solution:
  shading: |
    . . # . . . . # . #
    # . . . # . # . . .
    . . # . . # . # . #
    . # . # . . . . . .
    . . . . . . . # . #
    # . . # . # . . . .
    . . # . . . # . . #
    # . . # . # . # . .
    . . # . # . . . . #
    # . . . . # . # . .
meta:
  difficulty: expert
  effort: 28258
