format: 1
genre: plot-twist
id: plot-twist-example
title: Example
grid: |
  .   4/0 .   .   .
  3/1 .   .   .   .
  .   6/? 8/2 1/? 3/0
  .   .   .   .   .
  .   .   .   .   .
solution:
  regions: |
    1 2 2 2 2
    1 1 3 3 3
    4 4 3 5 6
    4 4 3 3 6
    4 4 3 3 6
meta:
  difficulty: easy
  effort: 212
---
format: 1
genre: plot-twist
id: plot-twist-easy-1
title: Easy 1
grid: |
  .   . 3/0 .   .   3/?
  .   . 3/0 .   .   1/0
  3/1 . .   1/? 2/? 1/?
  .   . .   .   .   .
  .   . .   .   .   .
  .   . ?/2 .   .   .
solution:
  regions: |
    1 1 1 2 2 2
    3 4 4 4 5 6
    3 3 7 8 5 9
    7 7 7 7 7 7
    7 7 7 7 7 7
    7 7 7 7 7 7
meta:
  difficulty: easy
  effort: 494
---
format: 1
genre: plot-twist
id: plot-twist-easy-2
title: Easy 2
grid: |
  .   .   .   .   .   .
  3/1 3/? .   1/? .   4/1
  2/? ?/? 3/0 .   4/1 ?/?
  .   ?/0 .   .   .   .
  .   .   .   .   1/? .
  .   .   .   .   .   12/4
solution:
  regions: |
    1 1  2 3 3  3
    1 2  2 4 5  3
    6 7  8 9 5  10
    6 11 8 9 5  5
    9 9  8 9 12 9
    9 9  9 9 9  9
meta:
  difficulty: easy
  effort: 245
---
format: 1
genre: plot-twist
id: plot-twist-medium-1
title: Medium 1
grid: |
  .   .   .   .   2/0 .
  .   .   .   3/? 2/? .
  .   .   6/4 .   .   .
  .   .   .   .   .   .
  7/4 .   .   .   7/1 .
  .   3/1 .   .   6/? .
solution:
  regions: |
    1 1 2 2 3 3
    4 1 1 2 5 5
    4 4 1 1 6 6
    4 7 7 7 6 6
    4 4 8 7 6 6
    4 8 8 7 7 6
meta:
  difficulty: medium
  effort: 930
---
format: 1
genre: plot-twist
id: plot-twist-medium-2
title: Medium 2
grid: |
  . .   . .   .   6/3
  . ?/4 . 1/? .   .
  . 5/1 . .   3/0 .
  . .   . .   .   5/0
  . 1/? . .   .   .
  . .   . .   .   .
solution:
  regions: |
    1 1 2 2 2 2
    1 1 2 3 2 4
    1 5 5 1 6 4
    1 5 5 1 6 4
    1 7 5 1 6 4
    1 1 1 1 1 4
meta:
  difficulty: medium
  effort: 1492
---
format: 1
genre: plot-twist
id: plot-twist-hard-1
title: Hard 1
grid: |
  .   1/? .   .   ?/0 1/?
  .   .   .   .   .   .
  .   .   .   1/0 .   .
  4/? 3/1 3/1 .   .   .
  .   .   ?/? ?/3 .   .
  .   .   3/? .   .   .
solution:
  regions: |
    1  2  3  3 3 4
    1  5  5  5 5 5
    1  5  6  7 5 5
    1  8  6  6 5 5
    8  8  9  5 5 5
    10 10 10 5 5 5
meta:
  difficulty: hard
  effort: 5292
---
format: 1
genre: plot-twist
id: plot-twist-hard-2
title: Hard 2
grid: |
  .   .   .   .   .   . 1/?
  .   .   7/4 .   4/2 . .
  .   2/? .   .   6/1 . .
  6/? 2/? .   .   .   . .
  3/? 2/? ?/? 1/? .   . ?/1
  .   .   .   2/? .   . ?/?
  .   ?/1 .   ?/? .   . .
solution:
  regions: |
    1 1  2  3  3  3 4
    1 1  2  2  3  5 5
    1 6  6  2  7  7 5
    1 8  8  2  2  7 5
    9 10 11 12 2  7 5
    9 10 13 14 14 7 15
    9 13 13 16 16 7 15
meta:
  difficulty: hard
  effort: 2760
---
format: 1
genre: plot-twist
id: plot-twist-expert-1
title: Expert 1
grid: |
  6/? .   . . .   .   ?/?
  8/? 4/2 . . .   4/0 .
  .   .   . . .   .   13/3
  3/1 .   . . .   .   .
  .   .   . . 1/0 3/0 .
  .   .   . . .   .   .
  .   6/0 . . .   .   .
solution:
  regions: |
    1  1  1  1 1 1 2
    3  4  4  5 5 5 5
    3  3  4  4 3 6 7
    8  3  3  3 3 6 7
    8  8  7  7 9 6 7
    10 10 10 7 7 7 7
    10 10 10 7 7 7 7
meta:
  difficulty: expert
  effort: 7440
---
format: 1
genre: plot-twist
id: plot-twist-expert-2
title: Expert 2
grid: |
  .   6/2 .    .   ?/3 .   .
  .   .   .    .   .   .   .
  .   6/3 .    ?/? .   .   .
  .   .   .    5/2 .   .   .
  .   ?/0 10/4 .   .   .   .
  .   1/? 2/?  .   .   7/2 .
  1/? ?/? .    .   .   .   3/0
solution:
  regions: |
    1  1  1  2 2  3  3
    1  1  2  2 4  4  3
    1  5  2  6 4  3  3
    5  5  5  4 4  3  7
    5  8  3  3 3  3  7
    5  9  10 7 7  7  7
    11 12 10 7 13 13 13
meta:
  difficulty: expert
  effort: 26109
