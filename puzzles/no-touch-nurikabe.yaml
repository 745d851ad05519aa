format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-example
title: Example
grid: |
  . 2 . . 2
  . . . . .
  . 3 . . .
  . . . . .
  . 3 . . .
solution:
  shading: |
    . . # . .
    # # # # #
    # . . . #
    # # # # #
    # . . . #
meta:
  difficulty: easy
  effort: 183
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-easy-1
title: Easy 1
grid: |
  . . 5 . . .
  2 . . . . .
  . . . . . .
  . 2 . . . .
  . . . . . 2
  3 . . . . .
solution:
  shading: |
    . # . # # #
    . # . . . #
    # # # # . #
    # . . # # #
    # # # # . .
    . . . # # #
meta:
  difficulty: easy
  effort: 224
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-easy-2
title: Easy 2
grid: |
  . . . .  . .
  . . . .  1 .
  . . 5 .  . .
  . . . .  . .
  . . . .  . .
  4 . . 10 . .
solution:
  shading: |
    . . . # # #
    # # . # . #
    . # . # # #
    . # # # . .
    . # . . . .
    . # . . . .
meta:
  difficulty: easy
  effort: 170
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-medium-1
title: Medium 1
grid: |
  . . . . . .
  . . . . 5 .
  . . 5 . . .
  . . . . . 1
  . . . . . .
  . . . . . 5
solution:
  shading: |
    # . . . . #
    # # # # . #
    # . . # # #
    # . . . # .
    # # # # # #
    # . . . . .
meta:
  difficulty: medium
  effort: 590
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-medium-2
title: Medium 2
grid: |
  . . . 8 . .
  . . . . . .
  . . . . . .
  . . . . . 7
  1 . 1 . . .
  . . . . 1 .
solution:
  shading: |
    . . . . # .
    . . # # # .
    . . # . . .
    # # # # . .
    . # . # # #
    # # # # . #
meta:
  difficulty: medium
  effort: 442
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-hard-1
title: Hard 1
grid: |
  .  . . . . .
  .  . . . . .
  .  . 1 . 4 .
  .  . . . . .
  .  . . . . .
  11 . . 6 . .
solution:
  shading: |
    . . . . # .
    . # # # # .
    . # . # . .
    . # # # # #
    . . # . . .
    . . # . . .
meta:
  difficulty: hard
  effort: 774
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-hard-2
title: Hard 2
grid: |
  4 . . . .  5 .
  . . 2 . .  . .
  . . . . 2  . .
  . . . . .  . .
  . . . . .  . .
  . . . . .  . .
  . . . . 10 . .
solution:
  shading: |
    . # # # . . .
    . # . # # # .
    . # . # . # .
    . # # # . # #
    # # . # # # .
    # . . . . # .
    # # # # . . .
meta:
  difficulty: hard
  effort: 2721
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-expert-1
title: Expert 1
grid: |
  . .  . . 3 . . .
  . .  . . . . . .
  . .  . . 2 . . .
  . .  4 . . . . .
  . .  . . . . . .
  . .  . . . . . .
  . .  . . . . . .
  . 16 . 2 . . . .
solution:
  shading: |
    # # # # . . . #
    # . . # # # # #
    # # . # . # . #
    . # . # . # . #
    . # # # # # . #
    . . . . . . . #
    . # # # # # . #
    . . # . . # # #
meta:
  difficulty: expert
  effort: 11232
---
format: 1
genre: no-touch-nurikabe
id: no-touch-nurikabe-expert-2
title: Expert 2
grid: |
  7 . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . 3 . . .
  . . . . 4 .
solution:
  shading: |
    . # # # # #
    . . . . . #
    . # # # # #
    # # . # . #
    # . . # . #
    # # # # . .
meta:
  difficulty: expert
  effort: 8152
