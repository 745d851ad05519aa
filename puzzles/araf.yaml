format: 1
genre: araf
id: araf-example
title: Example
grid: |
  . 5 5 . .
  . 3 4 2 3
  . . . . 4
  2 6 3 . .
  . 7 3 1 5
solution:
  regions: |
    1 1 2 2 2
    1 1 3 4 2
    3 3 3 4 4
    5 3 6 6 6
    5 5 7 7 6
meta:
  difficulty: easy
  effort: 971
---
format: 1
genre: araf
id: araf-easy-1
title: Easy 1
grid: |
  5 . . . 4
  . 4 3 2 4
  . . 9 2 .
  . 4 . 5 5
  2 3 . 2 .
solution:
  regions: |
    1 1 1 2 2
    3 3 1 2 4
    3 3 3 4 4
    5 5 6 6 7
    5 6 6 7 7
meta:
  difficulty: easy
  effort: 267
---
format: 1
genre: araf
id: araf-easy-2
title: Easy 2
grid: |
  4 . 4 5 . 6
  1 . . 8 2 .
  . 3 2 2 4 .
  8 . . 1 . 3
  7 3 7 . . 2
  . . 5 . . 8
solution:
  regions: |
    1 2 2 3 3  4
    1 2 2 2 3  4
    5 5 6 7 7  4
    5 5 6 8 7  4
    9 9 6 8 10 10
    9 9 8 8 10 10
meta:
  difficulty: easy
  effort: 2506
---
format: 1
genre: araf
id: araf-medium-1
title: Medium 1
grid: |
  . 2 7 . . 5
  4 7 2 . . .
  . 1 5 . . 5
  . 4 2 1 . .
  . . . . 4 .
  . 6 5 6 . .
solution:
  regions: |
    1 1 2 2 2 2
    1 3 3 3 2 2
    4 4 4 3 3 5
    4 6 7 5 5 5
    6 6 7 7 8 8
    6 6 7 8 8 8
meta:
  difficulty: medium
  effort: 2839
---
format: 1
genre: araf
id: araf-medium-2
title: Medium 2
grid: |
  3 8 . . .
  . 7 . . .
  . 8 4 . 5
  . . 5 6 6
  . . 1 . .
solution:
  regions: |
    1 2 2 2 2
    1 1 3 3 2
    1 4 3 3 2
    4 4 4 3 5
    4 4 5 5 5
meta:
  difficulty: medium
  effort: 1609
---
format: 1
genre: araf
id: araf-hard-1
title: Hard 1
grid: |
  6 . 2 . 1 7 .
  3 . . 4 4 5 1
  . . 4 . . . .
  . 5 4 . 7 . .
  3 . . . 5 7 5
  . . 5 . 3 3 .
  . 6 4 2 . 4 .
solution:
  regions: |
    1  1  2  3  3  4  4
    5  1  2  2  3  6  4
    5  1  1  7  7  6  6
    5  5  7  7  7  6  6
    8  8  8  9  9  6  10
    11 11 8  9  9  10 10
    11 11 11 12 12 12 10
meta:
  difficulty: hard
  effort: 8538
---
format: 1
genre: araf
id: araf-hard-2
title: Hard 2
grid: |
  . . . 4 . 3 . 4
  9 . . 3 . 5 . .
  . 3 5 . 5 . 5 6
  . . . . 3 . 6 .
  5 5 3 3 6 4 . .
  6 4 . . . 2 . 6
  . . 1 6 . . 4 .
  4 . 3 4 . 4 . .
solution:
  regions: |
    1  1  1  1  2  2  3  3
    1  4  4  4  2  2  3  3
    5  5  4  6  6  7  7  3
    5  8  8  6  7  7  9  9
    5  8  8  6  10 9  9  9
    11 10 10 10 10 12 12 13
    11 11 14 15 15 15 12 13
    11 11 14 15 15 13 13 13
meta:
  difficulty: hard
  effort: 8680
---
format: 1
genre: araf
id: araf-expert-1
title: Expert 1
grid: |
  2 . 9 6 9 4 . .
  4 . 5 . . . . 6
  4 2 . . 3 4 4 .
  . 6 . . 4 . 6 2
  . . 3 5 . . 6 .
  4 . 3 . 4 . 6 .
  . . . 5 . . 4 .
  . 6 3 . 5 . . 3
solution:
  regions: |
    1  1  1  2  3  4  4  4
    5  5  6  2  3  3  4  4
    7  5  6  2  3  8  9  9
    7  7  6  2  2  8  8  9
    7  7  6  10 8  8  11 11
    12 10 10 10 13 13 13 11
    12 12 14 14 13 13 11 11
    12 12 14 14 15 15 15 15
meta:
  difficulty: expert
  effort: 61156
---
format: 1
genre: araf
id: araf-expert-2
title: Expert 2
grid: |
  . . . 9 . . 8 5 .
  2 . . 6 . . . . .
  2 . 4 . . 6 3 . 3
  7 . . 2 . 6 5 . 4
  . . 4 6 5 5 . . .
  5 . . . . . . 3 6
  4 4 . 6 . 3 3 3 .
  . . 2 . . 2 . . 5
  6 . . 4 4 . 4 7 .
solution:
  regions: |
    1  1  1  1  2  2  2  3  3
    1  4  4  4  2  2  2  5  3
    4  4  6  6  6  2  5  5  3
    7  7  8  8  6  6  5  9  9
    7  7  8  10 11 12 12 9  9
    7  7  10 10 11 11 12 12 9
    13 10 10 14 14 11 15 16 16
    13 13 17 14 14 18 15 15 16
    13 13 17 17 14 18 18 15 16
meta:
  difficulty: expert
  effort: 70872
