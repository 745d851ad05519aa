format: 1
genre: nurikabe
id: nurikabe-example
title: Example
grid: |
  1 . 1 . .
  . . . . 2
  . . . . .
  5 . . . .
  . . 1 . 1
solution:
  shading: |
    . # . # #
    # # # # .
    . . . # .
    . # # # #
    . # . # .
meta:
  difficulty: easy
  effort: 79
---
format: 1
genre: nurikabe
id: nurikabe-easy-1
title: Easy 1
grid: |
  . 2 . . . .
  . . . . . .
  . 1 . 3 . .
  . . 1 . . .
  . 5 . . . 5
  . . . . . .
solution:
  shading: |
    . . # # # #
    # # # . . #
    # . # . # #
    # # . # # .
    . . # # . .
    . . . # . .
meta:
  difficulty: easy
  effort: 355
---
format: 1
genre: nurikabe
id: nurikabe-easy-2
title: Easy 2
grid: |
  . . . . . 6 .
  . . 4 . 1 . .
  . . . 1 . . .
  . . . . . . .
  . . . 1 . . .
  . . 1 . 2 . .
  . 3 . . . . .
solution:
  shading: |
    # # # # # . .
    # . . # . # .
    # . # . # # .
    # . # # # . .
    # # # . # # #
    . # . # . . #
    . . # # # # #
meta:
  difficulty: easy
  effort: 124
---
format: 1
genre: nurikabe
id: nurikabe-medium-1
title: Medium 1
grid: |
  1 . . . . . .
  . 3 . . . 3 .
  . . . . . . 1
  . . . . . . .
  . . . . . . 8
  . 1 . . . . .
  . . 1 . 1 . .
solution:
  shading: |
    . # # # # # #
    # . # . . . #
    # . # # # # .
    # . # . . # #
    # # # . . . .
    # . # # # # .
    # # . # . # .
meta:
  difficulty: medium
  effort: 740
---
format: 1
genre: nurikabe
id: nurikabe-medium-2
title: Medium 2
grid: |
  . 3 . . 2 . . .
  . . . 1 . . . 2
  . . . . . . . .
  1 . . . . . 6 .
  . 4 . . . . . 1
  . . . . . . . .
  3 . . . 1 . . .
  . . . 1 . . 3 .
solution:
  shading: |
    . . # # . . # .
    # . # . # # # .
    # # # # # . # #
    . # . # . . . #
    # . . # . . # .
    # # . # # # # #
    . # # # . # . #
    . . # . # # . .
meta:
  difficulty: medium
  effort: 1478
---
format: 1
genre: nurikabe
id: nurikabe-hard-1
title: Hard 1
grid: |
  . . . . . . . .
  . 4 . . . . . 1
  . . . . . . . .
  2 . 1 . 9 . . .
  . . . 5 . 1 . 2
  . . . . . . . .
  1 . . . . . 2 .
  . . . . . . . .
solution:
  shading: |
    . . # . . . # #
    . . # . . . # .
    # # # # . . # #
    . # . # . # # .
    . # # . # . # .
    # # . . # # # #
    . # . . # . . #
    # # # # # # # #
meta:
  difficulty: hard
  effort: 1419
---
format: 1
genre: nurikabe
id: nurikabe-hard-2
title: Hard 2
grid: |
  . . . . . . 3 . .
  . 9 . . . . . . .
  . . . . . . . 2 .
  . . . 6 . . . . .
  . . 1 . . . . . .
  . . . . . . 2 . .
  4 . . 1 . . . . .
  . . 4 . . 2 . . .
  . . . . . . 8 . .
solution:
  shading: |
    . . . . . # . . .
    . . # # # # # # #
    . . # . . . # . .
    # # # . . # # # #
    . # . # . # . # .
    . . # # # # . # .
    . # # . # . # # .
    # # . # # . # . .
    # . . . # # . . .
meta:
  difficulty: hard
  effort: 3167
---
format: 1
genre: nurikabe
id: nurikabe-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . . . . . . . 1 .
  . . . . . . 9 . .
  . . . . . . . . .
  . 1 . . . . 3 . .
  6 . 7 . . . . . .
  . . . . 1 . . . .
  . . . . . . . . 11
  . . . . . . . . .
solution:
  shading: |
    . . . . . . # # #
    # # # # # . # . #
    # . . . # . . # #
    # # # . # # # # .
    # . # . # . . # .
    . # . . # # . # .
    . # # # . # # # .
    . . . # # # . # .
    . # # # . . . . .
meta:
  difficulty: expert
  effort: 13097
---
format: 1
genre: nurikabe
id: nurikabe-expert-2
title: Expert 2
grid: |
  . .  . . .  . . . . .
  . .  . . .  . . . . .
  . 11 . . 13 . . . . .
  . .  . . .  1 . . . .
  . .  . . .  . 1 . . .
  2 .  . . 2  . . 5 . .
  . .  . . .  . . . . 5
  . 2  . . .  . . . . .
  . .  . . .  . . . . .
  . .  . . .  . . . . .
solution:
  shading: |
    # . . . . # # # # #
    # # # # . . . . . #
    # . . # . # # . . #
    # # . # # . # # . #
    . # . # . # . # # #
    . # . # . # # . # .
    # # . . # # . . # .
    # . # . . # . # # .
    # . # . . # . # . .
    # # # # # # # # # #
meta:
  difficulty: expert
  effort: 21626
