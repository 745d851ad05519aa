format: 1
genre: hitori
id: hitori-example
title: Example
grid: |
  2 4 1 3 5
  4 2 4 5 3
  4 1 3 5 3
  1 4 5 4 4
  4 5 2 4 1
solution:
  shading: |
    . . . . .
    # . . # .
    . . . . #
    . # . # .
    # . . . .
meta:
  difficulty: easy
  effort: 457
---
format: 1
genre: hitori
id: hitori-easy-1
title: Easy 1
grid: |
  3 4 1 1 2 5
  6 6 1 5 1 1
  5 3 6 2 4 1
  2 3 5 2 6 2
  6 5 4 1 3 2
  1 5 3 5 5 2
solution:
  shading: |
    . . . # . .
    # . # . . #
    . . . . . .
    . # . # . #
    . . . . . .
    . # . # . #
meta:
  difficulty: easy
  effort: 167
---
format: 1
genre: hitori
id: hitori-easy-2
title: Easy 2
grid: |
  3 4 4 2 2 5 5
  2 3 3 1 4 7 5
  2 4 2 2 5 4 3
  5 2 2 4 7 3 7
  5 5 3 6 3 4 1
  1 7 7 3 6 3 4
  7 1 7 1 3 6 4
solution:
  shading: |
    . # . . # . #
    . . # . . . .
    # . . # . # .
    . . # . . . #
    # . . . # . .
    . . # . . # .
    # . . # . . #
meta:
  difficulty: easy
  effort: 438
---
format: 1
genre: hitori
id: hitori-medium-1
title: Medium 1
grid: |
  7 2 3 2 1 4 4
  3 2 1 4 4 6 6
  1 3 4 6 5 2 7
  6 4 4 7 5 3 7
  2 7 2 4 3 1 2
  5 4 2 2 6 1 3
  2 5 5 3 7 7 4
solution:
  shading: |
    . # . . . . #
    . . . # . # .
    . . # . . . .
    . # . . # . #
    # . # . . # .
    . . . # . . .
    . # . . . # .
meta:
  difficulty: medium
  effort: 2717
---
format: 1
genre: hitori
id: hitori-medium-2
title: Medium 2
grid: |
  8 8 1 7 6 3 3 3
  4 7 1 7 2 6 8 5
  3 2 2 6 8 8 5 5
  8 5 3 2 8 8 4 6
  1 1 7 3 3 4 8 8
  8 4 8 1 3 3 7 7
  1 1 8 4 5 5 6 3
  6 3 2 1 7 5 1 5
solution:
  shading: |
    # . # . . # . #
    . . . # . . . .
    . . # . . # . #
    # . . . # . . .
    . # . # . . # .
    . . # . # . . #
    # . . . . # . .
    . . . # . . . #
meta:
  difficulty: medium
  effort: 696
---
format: 1
genre: hitori
id: hitori-hard-1
title: Hard 1
grid: |
  4 4 5 7 6 2 2 8
  6 7 3 2 8 5 4 8
  5 5 3 4 8 7 4 1
  5 5 1 6 6 8 7 1
  8 6 6 3 1 8 5 4
  4 2 4 8 2 6 1 4
  7 7 2 2 5 6 3 6
  1 8 4 5 2 3 6 2
solution:
  shading: |
    # . . . . # . #
    . . # . # . . .
    . # . . . . # .
    # . . . # . . #
    . # . . . # . .
    . . # . # . . #
    . # . # . # . .
    . . . . . . . #
meta:
  difficulty: hard
  effort: 8752
---
format: 1
genre: hitori
id: hitori-hard-2
title: Hard 2
grid: |
  9 9 2 5 7 4 4 6 8
  4 7 3 1 2 2 5 9 5
  4 8 6 5 9 3 7 7 1
  8 5 4 2 3 3 6 1 5
  9 5 6 6 1 4 4 3 3
  7 6 1 8 6 5 9 2 3
  7 6 8 4 6 7 1 1 2
  1 4 8 9 5 6 2 3 7
  9 1 3 3 5 8 3 4 2
solution:
  shading: |
    # . . # . . # . .
    . . . . # . . . #
    # . # . . # . # .
    . # . . # . . . .
    . . . # . # . # .
    . # . . . . . . #
    # . # . # . . # .
    . . . . . . . . .
    # . # . # . # . #
meta:
  difficulty: hard
  effort: 15920
---
format: 1
genre: hitori
id: hitori-expert-1
title: Expert 1
grid: |
  6  1  1  1  5 5  7  4  9  3
  3  5  6  9  1 8  10 4  4  2
  10 10 3  5  5 2  10 6  9  9
  1  10 4  1  6 1  2  9  8  9
  1  3  10 10 3 4  9  7  5  5
  5  3  10 7  3 1  8  2  7  6
  6  9  5  6  2 3  3  2  10 4
  7  4  2  3  8 6  6  10 1  4
  9  4  7  3  8 5  6  10 2  1
  4  8  8  7  7 10 1  5  6  1
solution:
  shading: |
    . # . # . # . . # .
    . . . . . . . # . .
    . # . . # . # . . #
    # . . . . # . # . .
    . . # . # . . . . #
    . # . . . . . . # .
    # . . . . # . # . .
    . # . # . . # . . #
    . . . . # . . # . .
    . # . # . . . . . #
meta:
  difficulty: expert
  effort: 14937
---
format: 1
genre: hitori
id: hitori-expert-2
title: Expert 2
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
