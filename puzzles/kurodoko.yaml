format: 1
genre: kurodoko
id: kurodoko-example
title: Example
grid: |
  2 . . . .
  5 . . . .
  . 3 . 6 .
  . . . . 7
  . . . . 5
solution:
  shading: |
    . # . . .
    . . . . #
    # . # . .
    . . . . .
    . # . . .
meta:
  difficulty: easy
  effort: 98
---
format: 1
genre: kurodoko
id: kurodoko-easy-1
title: Easy 1
grid: |
  . . . . . .
  9 7 . . 8 7
  . . . . . .
  . . 6 9 . .
  . . . . . .
  . 6 4 9 5 .
solution:
  shading: |
    # . # . . .
    . . . . . .
    . # . . . #
    . . . . # .
    . . # . . .
    # . . . . #
meta:
  difficulty: easy
  effort: 126
---
format: 1
genre: kurodoko
id: kurodoko-easy-2
title: Easy 2
grid: |
  . . .  12 . . 6
  2 . .  .  5 . .
  . . .  12 . . .
  . . .  8  . . .
  . . .  13 . . .
  . . 10 .  . . 9
  5 . .  8  . . .
solution:
  shading: |
    # . . . . . .
    . . # . . . #
    # . . . . . .
    . # . . # . #
    . . . . . . .
    . . . . . . .
    . . # . . # .
meta:
  difficulty: easy
  effort: 471
---
format: 1
genre: kurodoko
id: kurodoko-medium-1
title: Medium 1
grid: |
  . 4 . .  . .  .
  8 . . .  . .  .
  . . . .  . .  .
  . . . .  8 12 .
  . . . 12 7 .  .
  . . . 8  . .  .
  . . . .  . .  .
solution:
  shading: |
    # . . . # . .
    . . . . . . #
    . # . . # . .
    . . . . . . .
    # . . . . . .
    . # . . # . .
    . . . . . # .
meta:
  difficulty: medium
  effort: 1478
---
format: 1
genre: kurodoko
id: kurodoko-medium-2
title: Medium 2
grid: |
  . . . 5 . . 7 .
  5 . . . . 2 . .
  . 3 . 5 . . . .
  . . . . . 7 . 11
  7 . 7 . . . . .
  . . . . 6 . 7 .
  . . 8 . . . . 6
  . 4 . . 4 . . .
solution:
  shading: |
    . . # . . # . .
    . . . . # . . #
    # . # . . # . .
    . # . . . . . .
    . . . # . . . .
    . # . . . # . .
    . . . . # . # .
    . . . # . . . .
meta:
  difficulty: medium
  effort: 1018
---
format: 1
genre: kurodoko
id: kurodoko-hard-1
title: Hard 1
grid: |
  . .  . 5 . . . 3
  . .  4 . . 4 6 .
  5 .  . . . . . .
  . .  . . . 3 . .
  . .  3 . . . . .
  . .  . . . . . 4
  . 14 8 . . 9 . .
  7 .  . . 8 . . .
solution:
  shading: |
    . . . . . # . .
    # . . # . . . .
    . . . . . # . #
    # . # . . . # .
    . . . # . # . .
    . . # . # . # .
    # . . . . . . .
    . . . . . . . #
meta:
  difficulty: hard
  effort: 5816
---
format: 1
genre: kurodoko
id: kurodoko-hard-2
title: Hard 2
grid: |
  . 2 . .  .  .  .  4 .
  . . . 9  .  11 .  . .
  . . . .  10 .  .  . .
  . . 9 .  .  .  13 . .
  . . 6 .  6  .  10 . .
  . . . .  9  .  .  . .
  . . . .  .  .  .  . .
  8 . . 10 .  9  .  . 7
  . . 5 .  .  .  10 . .
solution:
  shading: |
    # . # . . . # . .
    . . . . . . . . #
    . # . # . . . . .
    # . . . . . . # .
    . . . # . # . . .
    . . # . . . . # .
    # . . . # . . . .
    . . . . . . . # .
    . # . . . # . . .
meta:
  difficulty: hard
  effort: 1735
---
format: 1
genre: kurodoko
id: kurodoko-expert-1
title: Expert 1
grid: |
  . 9 .  . .  4  . . .
  6 . .  . 5  .  3 . .
  . . .  8 .  .  . . .
  7 . .  8 .  .  . . .
  . . .  9 .  9  . . .
  . . .  . .  11 . . 4
  . . .  . .  9  . . .
  . . 12 . 12 .  . . 9
  . . .  3 .  .  . 8 .
solution:
  shading: |
    . . . . # . . . .
    . . . . . # . # .
    # . . . # . . . #
    . . # . . . # . .
    . . . . # . . . .
    . . . . . . # . .
    . # . # . . . . #
    . . . . . . . . .
    . . # . . # . . #
meta:
  difficulty: expert
  effort: 11191
---
format: 1
genre: kurodoko
id: kurodoko-expert-2
title: Expert 2
grid: |
  . 4 8  . 6 .  .  5  .  .
  . . .  . 7 .  .  .  .  .
  4 . .  . . .  .  .  .  .
  . . .  . . .  .  .  .  6
  . . .  . . 11 16 12 .  .
  . . 10 8 6 .  .  .  .  .
  6 . .  . . .  .  .  .  .
  . . .  . . .  .  .  .  4
  . . .  . . 4  .  .  .  .
  . . 2  . . 5  .  5  12 .
solution:
  shading: |
    . . . # . . . . # .
    . . . . . # . . . .
    . # . # . . . # . #
    . . . . # . . . . .
    # . . . . . . . . .
    . . . . . # . . . #
    . . # . # . . . . .
    . . . # . # . # . .
    . . # . . . # . . .
    . # . . # . . . . #
meta:
  difficulty: expert
  effort: 12053
