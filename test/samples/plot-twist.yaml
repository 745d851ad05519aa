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
