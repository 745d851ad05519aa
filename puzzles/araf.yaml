format: 1
genre: araf
id: araf-example
title: Example
grid: |
  . 6 3 . .
  . . 1 5 3
  4 . . 4 .
  4 3 5 3 2
  . 2 5 . .
solution:
  regions: |
    1 1 2 3 3
    1 1 2 3 3
    1 4 4 5 5
    6 4 4 7 5
    6 6 7 7 7
meta:
  difficulty: easy
  effort: 708
---
format: 1
genre: araf
id: araf-easy-1
title: Easy 1
grid: |
  . . . 5 .
  3 5 . 4 .
  5 6 . 5 3
  . 3 7 . .
  . 3 1 . .
solution:
  regions: |
    1 1 2 3 3
    1 1 2 2 3
    4 2 2 5 3
    4 4 5 5 5
    4 6 6 5 5
meta:
  difficulty: easy
  effort: 1253
---
format: 1
genre: araf
id: araf-easy-2
title: Easy 2
grid: |
  6 . . . . 6
  8 . 1 5 3 .
  . . 4 . . .
  4 3 . . 9 .
  5 7 . . 4 2
  . . 3 . . 7
solution:
  regions: |
    1 1 1 2 2 3
    4 4 1 2 2 3
    4 4 5 5 5 3
    4 6 6 5 5 3
    7 6 6 8 8 3
    7 7 7 8 8 8
meta:
  difficulty: easy
  effort: 2721
---
format: 1
genre: araf
id: araf-medium-1
title: Medium 1
grid: |
  . . 3 7 . .
  5 . . 2 . .
  . . 6 2 . 5
  4 5 . . 5 6
  . 6 . 3 2 .
  . 3 . . . 6
solution:
  regions: |
    1 1 1 2 2 2
    1 3 3 3 2 2
    4 3 3 5 5 2
    4 6 6 5 5 7
    4 4 6 6 7 7
    4 8 8 8 8 8
meta:
  difficulty: medium
  effort: 2978
---
format: 1
genre: araf
id: araf-medium-2
title: Medium 2
grid: |
  . . . . . 3 2
  5 1 1 . 6 . .
  . . 9 . 3 5 6
  4 . 5 . 7 . 2
  5 4 5 . . . .
  . . . 1 . 6 .
  . 2 . 6 . . 5
solution:
  regions: |
    1 1  2  2  3  3  4
    1 1  2  2  2  3  4
    5 5  5  6  6  3  4
    5 5  6  6  7  7  8
    9 10 7  7  7  7  8
    9 10 10 11 11 11 8
    9 9  10 10 11 11 8
meta:
  difficulty: medium
  effort: 4155
---
format: 1
genre: araf
id: araf-hard-1
title: Hard 1
grid: |
  . . 3 . . . 8
  3 5 . . 8 . 3
  1 . 4 . 8 . .
  . . 5 6 . . .
  . 9 5 6 . 4 4
  3 3 . . . . 5
  3 . . 5 9 . .
solution:
  regions: |
    1  1  2  2  2  3  3
    1  1  4  4  2  3  3
    5  5  4  4  6  6  6
    7  5  5  4  8  8  6
    7  7  9  8  8  8  6
    7  9  9  9  10 10 10
    11 11 11 11 10 10 10
meta:
  difficulty: hard
  effort: 8714
---
format: 1
genre: araf
id: araf-hard-2
title: Hard 2
grid: |
  . . 4 . . 4 3 5
  . 9 8 . . . . .
  . . . 5 5 3 6 6
  . 4 . . . . . .
  9 . 3 6 6 4 . .
  5 . . 1 . . 1 .
  4 . 4 4 . 5 2 .
  . . 9 1 . . . 5
solution:
  regions: |
    1  1  1  2  2  2  3  3
    1  1  2  2  4  4  3  3
    5  5  5  5  4  4  6  7
    5  8  8  8  8  6  6  7
    5  9  9  8  10 6  6  7
    9  9  11 11 10 10 7  7
    12 12 11 10 10 13 14 14
    12 12 12 13 13 13 14 14
meta:
  difficulty: hard
  effort: 34357
---
format: 1
genre: araf
id: araf-expert-1
title: Expert 1
grid: |
  . . 4 . 3 . 5 5 .
  . 3 . 9 . . . 4 .
  6 . 5 . 5 . 5 6 1
  . 2 3 . 3 . 5 . 4
  4 5 3 4 . 3 . . .
  . . 2 . 4 . . . 2
  1 3 . . 2 3 . 6 .
  3 . 9 9 . 4 . 7 .
  3 . 3 . . . 8 9 .
solution:
  regions: |
    1  1  1  2  2  2  2  3  3
    1  4  4  5  5  5  5  5  3
    1  4  4  6  6  7  7  8  3
    9  9  6  6  7  7  10 8  8
    9  11 11 12 10 10 10 8  8
    11 11 12 12 13 13 13 13 14
    15 16 16 16 17 18 18 13 14
    15 19 19 16 17 17 18 18 14
    19 19 20 20 20 20 20 14 14
meta:
  difficulty: expert
  effort: 13726
---
format: 1
genre: araf
id: araf-expert-2
title: Expert 2
grid: |
  . 3 . 4 . 4 . . .
  . 9 . 9 2 . . 1 6
  3 . . 3 . . 5 1 .
  2 3 8 . 8 5 4 . .
  . 7 . . . 4 2 . 1
  . 1 . . 4 9 . 4 .
  4 7 4 5 . 2 . . 9
  . 7 9 . . 3 3 . 4
  . 3 . . . 4 . . 5
solution:
  regions: |
    1  2  2  3  3  4  4  4  4
    1  1  2  2  3  5  5  5  4
    1  6  6  7  7  7  5  8  9
    10 6  6  11 11 7  8  8  9
    10 10 12 11 11 11 13 13 9
    14 14 12 12 15 16 16 13 9
    14 12 12 17 15 15 16 16 9
    18 18 19 17 17 17 20 16 16
    18 18 19 19 19 19 20 20 20
meta:
  difficulty: expert
  effort: 43316
