format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-example
title: Example
grid: |
  . 4 . . .
  . . . 4 .
  . . . . .
  . . 2 . .
  . . . . .
solution:
  shading: |
    . . # # #
    . . # . .
    # # # # .
    # . . # .
    # # # # #
meta:
  difficulty: easy
  effort: 183
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-easy-1
title: Easy 1
grid: |
  . . . . . .
  6 . . 2 . .
  . . . . . .
  . . . . . .
  . 5 . . 3 .
  . . . . . .
solution:
  shading: |
    . . # # # #
    . . # . . #
    . . # # # #
    # # # . . #
    . . # # . #
    . . . # # #
meta:
  difficulty: easy
  effort: 282
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-easy-2
title: Easy 2
grid: |
  . . . . 3 . .
  . . . . . . 2
  . . . . 1 . .
  3 . . . . . 1
  . . 9 . . . .
  . . . . . 3 .
  . . . . . . .
solution:
  shading: |
    # # . . . # .
    . # # # # # .
    . # . # . # #
    . # . # # # .
    # # . # . # #
    . . . # . . #
    . . . # # # #
meta:
  difficulty: easy
  effort: 238
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-medium-1
title: Medium 1
grid: |
  . . .  . .  .
  . . .  1 .  .
  . . .  . .  .
  . . .  . .  .
  . . .  . .  .
  . . 10 . 11 .
solution:
  shading: |
    . . # # # .
    . . # . # .
    . # # # # .
    . # . . . .
    . # # # . .
    . . . # . .
meta:
  difficulty: medium
  effort: 692
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-medium-2
title: Medium 2
grid: |
  . . . . . . 8  .
  . . . . . . .  .
  . . 2 . . . .  .
  . . . . 9 . .  .
  . . . . . . .  .
  . . . . 8 . 10 .
  . . . . . . .  .
  . . . . . . .  .
solution:
  shading: |
    . . . . . # . .
    . # # # . # . .
    # # . # . # . .
    . # . # . # . .
    . # # # # # # #
    . . . . . # . .
    . # # # # # . .
    # # . . . . . .
meta:
  difficulty: medium
  effort: 958
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-hard-1
title: Hard 1
grid: |
  . . . . . .  . . . .
  . 6 . . . .  . . . 18
  . . . . 2 .  . . . .
  . . . . . .  . . . .
  . . . . . .  . 6 . .
  . . . . . .  . . . .
  . 1 . . . .  . 1 . .
  . . . . 6 .  . . . .
  . 5 . . . .  . . . .
  . . . . . 10 . . . .
solution:
  shading: |
    # # # . . . . . . .
    . . # # # # . . . .
    . . # . . # . . . .
    . # # # # # # # # .
    . # . . . . . . # .
    # # # # # # # # # .
    # . # . . . # . # #
    # # # . . . # # # .
    . . # # # # # . . .
    . . . # . . . . . .
meta:
  difficulty: hard
  effort: 7606
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-hard-2
title: Hard 2
grid: |
  . . . . . .  . . 1
  . . . . . .  . . .
  . . . . . .  2 . .
  . . 3 . 8 .  . . .
  . . . . . .  . . .
  . . . . 1 .  . . .
  . . 8 . . .  . . .
  . . . . . 11 . . .
  3 . . . . .  . . 2
solution:
  shading: |
    # # . . . . . # .
    . # # # . # # # #
    . # . # . # . . #
    . # . # . # # # #
    . # . # # # . . #
    . # # # . # . . #
    . . . # # # . # #
    # # # # . . . # .
    . . . # . . . # .
meta:
  difficulty: hard
  effort: 3002
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-expert-1
title: Expert 1
grid: |
  . . . . . 1  .
  . . . . . .  .
  . . . . . .  .
  . . . . . 10 .
  . . . . . .  .
  . 9 . . . 9  .
  . . . . . .  .
solution:
  shading: |
    . . . . # . #
    # # . . # # #
    . # # . . . #
    . . # # # . #
    . . # . # # #
    . . # . . . .
    . . # . . . .
meta:
  difficulty: expert
  effort: 6633
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-expert-2
title: Expert 2
grid: |
  . . . . . . .
  5 . . . . . 6
  . . . 1 . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  2 . . . 7 . .
solution:
  shading: |
    # # # . . . .
    . . # # # . .
    # . # . # # #
    # . # # # . #
    # . # . # . #
    # # # . . . #
    . . # # . # #
meta:
  difficulty: expert
  effort: 9348
