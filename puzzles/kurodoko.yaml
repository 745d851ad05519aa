format: 1
genre: kurodoko
id: kurodoko-example
title: Example
grid: |
  . . . 6 .
  . 5 . . .
  . . . . .
  7 . . . 6
  . . . . 6
solution:
  shading: |
    . . # . .
    # . . . .
    . # . . #
    . . . . .
    . . . . .
meta:
  difficulty: easy
  effort: 359
---
format: 1
genre: kurodoko
id: kurodoko-easy-1
title: Easy 1
grid: |
  . 4 . 5 6 4
  . . . . . .
  . . . . . .
  . . . . . .
  9 . . . . .
  . . 7 . 3 .
solution:
  shading: |
    . . # . . .
    . . . . . .
    . . . . . #
    . # . # . .
    . . . . # .
    . # . . . #
meta:
  difficulty: easy
  effort: 523
---
format: 1
genre: kurodoko
id: kurodoko-easy-2
title: Easy 2
grid: |
  .  . . . . .  .
  .  . 3 . . .  .
  10 . . . 9 12 7
  .  . . . . .  .
  .  9 . . 6 .  .
  5  . . . . .  .
  .  . . . 3 .  .
solution:
  shading: |
    . . . . . . .
    . # . # . . #
    . . . . . . .
    . . # . # . #
    # . . . . . .
    . . . . # . .
    . # . . . # .
meta:
  difficulty: easy
  effort: 920
---
format: 1
genre: kurodoko
id: kurodoko-medium-1
title: Medium 1
grid: |
  . . 5 . .  .
  . . . 7 10 10
  . . . . .  .
  . . . . .  .
  . . . . .  .
  2 . . . .  8
solution:
  shading: |
    . . . # . .
    # . . . . .
    . . . . . .
    . . # . . .
    # . . # . .
    . . # . . .
meta:
  difficulty: medium
  effort: 834
---
format: 1
genre: kurodoko
id: kurodoko-medium-2
title: Medium 2
grid: |
  .  9 . .  .  .  .
  10 . . .  .  .  .
  .  . . .  .  12 .
  .  . . 12 10 .  .
  .  . . .  .  .  .
  .  . . .  .  8  .
  .  . . 12 .  .  .
solution:
  shading: |
    . . . # . # .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    # . . . # . .
    . . # . . . #
    . . . . . . .
meta:
  difficulty: medium
  effort: 2046
---
format: 1
genre: kurodoko
id: kurodoko-hard-1
title: Hard 1
grid: |
  . . . . 5 . .
  . . 2 . . . 4
  . . . . . 6 .
  . . . . . 9 .
  . . . . 8 . .
  6 . . . . . .
  . . 4 . . 6 .
solution:
  shading: |
    . . # . . . .
    # . . # . # .
    . . # . # . .
    . # . . . . .
    . . . . . . #
    . . # . . . .
    . . . . # . .
meta:
  difficulty: hard
  effort: 5166
---
format: 1
genre: kurodoko
id: kurodoko-hard-2
title: Hard 2
grid: |
  . . . . . . . .
  6 . . . . . . .
  . . 4 . 4 . . 8
  . . . . . . . .
  . 5 . . . . 9 .
  2 . . . . 9 . .
  . . . . 9 . . .
  2 . . . . . . .
solution:
  shading: |
    . . # . . . # .
    . . . . # . . .
    . # . . . # . .
    # . # . . . . .
    . . . . # . . .
    . # . . . . . .
    # . . . . . . .
    . . # . . # . #
meta:
  difficulty: hard
  effort: 2996
---
format: 1
genre: kurodoko
id: kurodoko-expert-1
title: Expert 1
grid: |
  .  . . 7 .  . . .  .
  6  . . . .  . . .  .
  .  7 . 4 .  . 7 .  .
  10 . . . .  . . .  .
  .  . . . .  . . .  .
  .  . . . .  7 . 12 .
  .  . 5 . 10 . . .  .
  .  . . . .  . . .  4
  .  . 7 . .  . . .  .
solution:
  shading: |
    # . # . . . . # .
    . . . . . . # . .
    # . # . # . . . #
    . . . . . . . . .
    . . . # . # . . .
    # . # . . . . . #
    . . . # . . . . .
    . # . . . . # . .
    . . . . . # . . .
meta:
  difficulty: expert
  effort: 27804
---
format: 1
genre: kurodoko
id: kurodoko-expert-2
title: Expert 2
grid: |
  5 .  . .  .  . .  . .  4
  . .  . .  .  . .  . .  .
  . .  . .  .  9 .  . .  4
  . 2  . 11 .  . .  . .  .
  . .  . .  13 . .  . 17 .
  . .  . .  .  . 13 . .  .
  . 7  . .  .  . .  . .  .
  . 10 . .  .  . .  . .  .
  . .  6 .  .  . .  . .  5
  4 .  . .  .  7 .  . .  .
solution:
  shading: |
    . # . . . . . # . .
    . . . # . . . . . .
    . # . . . . . # . .
    . . # . . . . . . #
    . # . . . . . . . .
    # . # . . # . . . .
    . . . . # . . . . #
    . . . . . . . # . .
    . . . # . # . . . .
    . # . . . . . . . #
meta:
  difficulty: expert
  effort: 19554
