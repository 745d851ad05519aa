format: 1
genre: plot-twist
id: plot-twist-example
title: Example
grid: |
  .   . .   .   5/2
  5/1 . .   .   5/?
  .   . 2/? .   .
  .   . ?/? .   .
  .   . .   ?/2 2/?
solution:
  regions: |
    1 1 2 2 2
    1 2 2 3 3
    1 4 4 3 3
    1 5 6 3 7
    5 5 5 5 7
meta:
  difficulty: easy
  effort: 500
---
format: 1
genre: plot-twist
id: plot-twist-easy-1
title: Easy 1
grid: |
  . .   4/0 .   . 6/?
  . 4/0 .   2/? . 4/0
  . .   5/3 .   . .
  . .   .   6/1 . .
  . .   .   .   . .
  . ?/? .   .   . .
solution:
  regions: |
    1 1 1 1 2 2
    3 3 4 4 2 5
    3 3 6 7 2 5
    6 6 6 7 2 5
    8 6 8 7 2 5
    8 8 8 7 7 7
meta:
  difficulty: easy
  effort: 448
---
format: 1
genre: plot-twist
id: plot-twist-easy-2
title: Easy 2
grid: |
  .   .   .   ?/? . .   .
  .   6/2 .   .   . 4/0 .
  .   .   .   1/? . 2/? .
  .   .   .   ?/? . ?/? .
  .   .   .   .   . ?/? 2/?
  .   .   .   5/2 . .   ?/?
  7/2 .   4/? 8/3 . .   ?/1
solution:
  regions: |
    1 1  1  2 2 3  3
    4 1  1  2 5 3  3
    4 4  1  6 5 7  7
    4 8  8  9 5 10 11
    4 12 8  5 5 13 11
    4 12 8  8 5 14 15
    4 12 12 5 5 14 14
meta:
  difficulty: easy
  effort: 549
---
format: 1
genre: plot-twist
id: plot-twist-medium-1
title: Medium 1
grid: |
  .   .   2/? 2/? .   2/? 4/1
  3/0 .   .   .   1/0 .   .
  .   .   .   .   .   .   .
  .   3/1 4/1 .   .   .   .
  .   .   8/4 4/0 .   8/2 .
  5/2 .   .   .   .   .   3/0
  .   .   .   .   .   .   .
solution:
  regions: |
    1  2  2  3  3  4  5
    1  6  6  7  8  4  5
    1  9  6  7  10 5  5
    9  9  6  7  10 10 10
    11 11 12 7  10 10 13
    11 12 12 12 10 10 13
    11 11 12 12 12 12 13
meta:
  difficulty: medium
  effort: 2709
---
format: 1
genre: plot-twist
id: plot-twist-medium-2
title: Medium 2
grid: |
  .   .   .   .   . .   2/? .
  .   ?/? 3/0 .   . 4/? .   6/2
  .   ?/? .   ?/? . .   ?/? .
  .   .   .   .   . .   .   .
  .   .   1/? .   . .   .   .
  .   .   7/2 .   . .   .   .
  .   ?/? ?/? ?/? . .   ?/? .
  9/1 .   .   9/1 . 5/? 7/? .
solution:
  regions: |
    1 1  2  2  3 4  4  5
    1 6  7  2  3 3  5  5
    1 8  7  2  9 3  10 5
    1 11 7  11 9 12 13 5
    1 11 14 11 9 12 13 5
    1 11 11 11 9 12 13 13
    1 15 16 17 9 12 18 13
    1 9  9  9  9 12 13 13
meta:
  difficulty: medium
  effort: 1980
---
format: 1
genre: plot-twist
id: plot-twist-hard-1
title: Hard 1
grid: |
  .   .   . . .   .   6/1  .
  .   .   . . .   .   .    3/?
  .   .   . . 7/1 1/0 1/0  .
  .   .   . . .   .   .    .
  .   .   . . .   .   .    ?/?
  .   .   . . .   .   6/0  .
  7/0 .   . . 7/1 .   15/? 1/?
  .   8/? . . .   .   .    .
solution:
  regions: |
    1 2 2 3 3 3  3  3
    1 4 2 3 5 5  5  6
    1 4 2 7 5 8  9  6
    1 4 2 7 5 10 10 6
    1 4 2 7 5 10 10 11
    1 4 2 7 5 10 10 11
    1 4 2 7 7 7  2  12
    4 4 2 2 2 2  2  2
meta:
  difficulty: hard
  effort: 6517
---
format: 1
genre: plot-twist
id: plot-twist-hard-2
title: Hard 2
grid: |
  .   ?/? . .   .   .    .   .
  .   4/2 . .   .   .    .   .
  2/? 3/? . 1/? .   6/1  .   .
  .   ?/? . 4/1 .   .    .   .
  .   6/2 . .   .   .    .   .
  3/1 .   . 4/? .   .    8/1 .
  .   .   . .   8/4 .    .   .
  .   .   . 1/? .   11/1 .   .
solution:
  regions: |
    1  1  2  3  3  3  4 5
    6  2  2  2  7  3  4 5
    6  8  8  9  7  3  4 5
    10 11 8  7  7  3  4 5
    10 10 10 12 12 12 4 5
    13 10 10 12 14 14 4 5
    13 13 14 14 14 4  4 5
    14 14 14 15 5  5  5 5
meta:
  difficulty: hard
  effort: 9957
---
format: 1
genre: plot-twist
id: plot-twist-expert-1
title: Expert 1
grid: |
  .   .   .   .   .    . .
  .   4/2 .   3/? 1/?  . .
  .   .   .   .   .    . .
  .   .   .   .   .    . .
  3/? .   8/2 .   .    . .
  .   3/0 5/2 .   13/7 . ?/?
  .   .   .   .   4/0  . .
solution:
  regions: |
    1 1  1  2  3  3 3
    1 4  1  2  5  3 6
    4 4  1  2  3  3 6
    4 7  1  8  8  3 6
    9 7  1  8  3  3 6
    9 7  8  8  3  3 6
    9 10 10 10 10 3 3
meta:
  difficulty: expert
  effort: 13880
---
format: 1
genre: plot-twist
id: plot-twist-expert-2
title: Expert 2
grid: |
  .   .   .   .   9/? .   .   .
  .   .   8/2 .   .   .   .   .
  .   .   .   .   4/1 .   .   .
  .   .   .   6/4 .   .   .   .
  .   .   .   .   .   4/1 .   5/0
  5/4 .   .   ?/? .   .   .   .
  .   .   .   ?/? .   .   9/2 .
  .   5/2 .   .   .   .   .   7/3
solution:
  regions: |
    1  1  1  1  1  1  1  1
    2  2  2  2  1  3  4  5
    2  2  6  3  3  3  4  5
    2  6  6  6  6  7  4  5
    2  8  6  7  7  7  4  5
    8  8  8  9  4  4  4  5
    10 8  10 11 12 4  4  12
    10 10 10 12 12 12 12 12
meta:
  difficulty: expert
  effort: 28771
