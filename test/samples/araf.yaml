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
