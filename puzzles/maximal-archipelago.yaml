format: 1
genre: maximal-archipelago
id: maximal-archipelago-example
title: Example
grid: |
  . . . . .
  . . . . .
  . x x x .
  . . . . .
  . . . . .
top: 2 1 . . .
bottom: . . . 1 2
left: . . 2 . 2
right: 0 . 2 . .
solution:
  shading: |
    . . . . .
    . # . # .
    # . . . #
    . . # . .
    # . . . #
meta:
  difficulty: easy
  effort: 14
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . x
  x . . . . .
  . . . . . .
top: . . . . 3 .
bottom: . 0 . . . .
left: . . . 1 . 1
solution:
  shading: |
    # . . . # .
    . . . # . .
    # . . . # .
    . . . # . .
    . . # . # .
    # . . . . .
meta:
  difficulty: easy
  effort: 300
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-easy-2
title: Easy 2
grid: |
  . x . . . . .
  . . x . . . x
  . . . . . . x
  . . . . . . .
  x . . . . . .
  x . . . x . .
  . . . . . x .
top: . . 0 . . . 2
bottom: 2 . . . 1 . .
left: 3 1 1 . . . .
right: . . . . 3 2 1
solution:
  shading: |
    # . . # . . #
    . . . . . # .
    . # . . . . .
    # . . # . . .
    . # . . # . #
    . . . # . # .
    . # . . . . .
meta:
  difficulty: easy
  effort: 721
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-medium-1
title: Medium 1
grid: |
  . . . . . x .
  . . . . . . .
  . . x . . . x
  . . . . . . .
  . . . . . x .
  x . . . x . .
  . . x . . . x
top: . . 2 3 . 2 .
bottom: . . . . . . 2
left: . . 3 2 . 3 .
right: . . . . . . 2
solution:
  shading: |
    # . . # . . #
    . . # . . . .
    # . . # . # .
    . . # . . . #
    . . . . . . .
    . # . # . # .
    # . . . # . .
meta:
  difficulty: medium
  effort: 1075
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-medium-2
title: Medium 2
grid: |
  . . . . . . x .
  x . . x . . . .
  . . . . . . . .
  . . . x x . x .
  . x . x x . . .
  . . . . . . . .
  . . . . x . . x
  . x . . . . . .
top: 2 . 3 2 . . 3 .
bottom: . 2 . . 1 1 . 3
left: . 3 . . 2 2 . 2
right: 2 . 1 3 . . 2 .
solution:
  shading: |
    . . # . . . . #
    . # . . # . # .
    . . # . . . . .
    # . . . . # . #
    . . # . . . # .
    . # . # . . . .
    # . . . . . # .
    . . . # . . . #
meta:
  difficulty: medium
  effort: 2998
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-hard-1
title: Hard 1
grid: |
  . . . x . . . .
  . . . . . . . .
  x . . x x . x .
  x . . x . . . .
  . . . . x . . x
  . x . x x . . x
  . . . . . . . .
  . . . . x . . .
top: . . 2 . 2 . . .
bottom: . . . 3 . 1 . .
left: . 3 2 . 2 . . 3
right: 1 . . 1 . 3 1 .
solution:
  shading: |
    . . . . # . . .
    # . . # . . # .
    . # . . . . . #
    . . . . # . . .
    . . . # . # . .
    # . # . . . # .
    . . . # . . . .
    # . # . . . # .
meta:
  difficulty: hard
  effort: 10692
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-hard-2
title: Hard 2
grid: |
  x . . . x x . . .
  . . . . . . x . .
  . . . . x . x x .
  . . x . x x x x .
  . . . x . x x . x
  . . . . x . . x .
  . . . . . . . x x
  . . x . . . . . .
  . . . x . . . . .
top: . . . . . . 2 . .
bottom: . 2 . 3 . 1 . 2 .
left: 4 . . . . 3 2 3 .
right: . . . . 2 3 . . 3
solution:
  shading: |
    . # . # . . # . #
    . . . . # . . . .
    . . # . . # . . #
    # . . # . . . . .
    . . . . # . . # .
    # . # . . . . . #
    . . . . # . # . .
    . # . # . . . # .
    # . . . # . . . #
meta:
  difficulty: hard
  effort: 4458
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . . . x x . . . .
  x . x x . . . . .
  x . x . . x . . .
  . . . . . . . . .
  . . . . . x . . .
  . . x x . . . x x
  . . . x . x . . .
  . . . . . . . . .
top: 3 2 2 3 2 . 2 2 3
bottom: . 2 . 3 . . . . .
left: 3 . . . . . . 2 .
right: . . . 2 1 3 3 . .
solution:
  shading: |
    . . # . . . # . #
    # . . . . # . . .
    . # . . # . . . #
    . . . # . . . # .
    . . . . . # . . .
    . # . # . . . # .
    # . . . # . # . .
    . . # . . . . . #
    # . . # . # . . .
meta:
  difficulty: expert
  effort: 21339
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-expert-2
title: Expert 2
grid: |
  x . . . x . . . .
  . x . . x . . . x
  . . . . . x . x x
  . . . . . . x x .
  . . . x . x x . .
  x . x x x x x . x
  . . . x . . . x .
  . . . . x . x . x
  . . . . . . . . x
top: . . 3 . 2 . . 3 3
bottom: 3 . . 2 . . 2 . .
left: . 3 2 . . 2 . . 3
right: 3 3 . 2 . . 4 2 .
solution:
  shading: |
    . . # . . # . . #
    # . . # . . . # .
    . # . . . . # . .
    . . . . . # . . #
    . . # . # . . . .
    . # . . . . . # .
    # . . . # . # . #
    . . # . . # . . .
    # . . # . . . # .
meta:
  difficulty: expert
  effort: 8578
