format: 1
genre: maximal-archipelago
id: maximal-archipelago-example
title: Example
grid: |
  . . . . .
  . x x . .
  . x . . .
  . . . . .
  . x . . .
top: . 1 . . .
bottom: 2 . . 0 .
right: . 2 . 1 .
solution:
  shading: |
    . . # . .
    # . . . #
    . . # . .
    . # . . .
    # . . . #
meta:
  difficulty: easy
  effort: 50
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-easy-1
title: Easy 1
grid: |
  . . . . . x
  . . . . . .
  . x . . . .
  . . . . . .
  . . . . x .
  . . . . . .
top: . . . . . 1
bottom: . 1 1 2 . .
left: 3 0 3 . . .
right: . . . . 1 .
solution:
  shading: |
    # . # . # .
    . . . . . .
    # . . # . #
    . # . . . .
    . . . # . .
    # . . . # .
meta:
  difficulty: easy
  effort: 252
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-easy-2
title: Easy 2
grid: |
  x . . . x .
  . . . . . .
  . . . x . .
  . x . . . .
  . . . x . x
  . . . x . .
top: . 1 2 . . .
bottom: . . . 2 . 1
left: 2 . . . 1 3
right: . . . 2 . .
solution:
  shading: |
    . # . # . .
    . . . . # .
    . . # . . .
    # . . # . .
    . . . . # .
    # . # . . #
meta:
  difficulty: easy
  effort: 216
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-medium-1
title: Medium 1
grid: |
  . . . x . . .
  . . . . . . .
  . . . x . x x
  . . . x . . .
  . . . . . . .
  . . . . x . .
  . . . . . x .
top: 3 . . . . 1 .
bottom: . 0 2 3 . . .
left: 2 2 . . . 2 3
right: . . 2 . 2 . .
solution:
  shading: |
    . . . . # . #
    # . . # . . .
    . . # . # . .
    . . . . . . #
    # . . # . . .
    . . # . . # .
    # . . # . . #
meta:
  difficulty: medium
  effort: 513
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-medium-2
title: Medium 2
grid: |
  . . . . . . .
  x x . x . . .
  x . . . . . .
  x x . . . x .
  . . x . x x .
  . . . x x . .
  . . . . . . .
top: . . . . 2 . .
bottom: . . 3 . . . .
left: . 2 1 . . . .
right: 3 . . . 3 1 3
solution:
  shading: |
    # . . # . . #
    . . # . . # .
    . # . . . . .
    . . # . # . .
    # . . # . . #
    . . # . . . .
    # . . . # . #
meta:
  difficulty: medium
  effort: 2631
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-hard-1
title: Hard 1
grid: |
  . . x . . . .
  . . x x x . x
  . . . . x . .
  . x . . . . .
  x . . . x . x
  . . . . . x .
  . . . . . x .
top: . . . . . 1 .
bottom: . 2 2 . 2 . .
left: . 2 . . . . 2
right: 1 . 1 . . 3 .
solution:
  shading: |
    . . . . # . .
    . # . . . # .
    . . # . . . .
    # . . # . . #
    . . # . . . .
    . # . . # . #
    # . . # . . .
meta:
  difficulty: hard
  effort: 2570
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-hard-2
title: Hard 2
grid: |
  . x . . x . . .
  x . . . x . . .
  . . . x x . x .
  . . x . . . . .
  . . . . . . . .
  x x . . . . x .
  . . . . . x x .
  . x . . . . . x
top: 3 . . . 1 2 . .
bottom: . . 2 . . . . 3
left: . . . . . . 2 3
right: 4 . 3 3 . . . .
solution:
  shading: |
    # . . # . # . #
    . . . . . . . .
    # . # . . . . #
    . # . # . # . .
    . . . . . . # .
    . . # . . . . #
    . # . . # . . .
    # . . # . . # .
meta:
  difficulty: hard
  effort: 6292
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  x . . . . . x x x
  . . . . . x x . .
  x x . . . . . x .
  x . . x . . x x .
  . . . . . . . . x
  . . . x . . . . .
  . . . . . . x . .
  . . x . . . . . x
top: . 3 . . 1 . 3 2 3
bottom: . . . 3 . 3 . . .
left: 3 1 3 . 2 . . 3 3
right: . . . . . 2 . . .
solution:
  shading: |
    . # . . . # . . #
    . . . . # . . . .
    # . . # . . . # .
    . . # . . . # . #
    . # . . . # . . .
    . . . # . . . # .
    . . # . . . # . .
    . # . . . # . . #
    # . . # . . # . .
meta:
  difficulty: expert
  effort: 27646
---
format: 1
genre: maximal-archipelago
id: maximal-archipelago-expert-2
title: Expert 2
grid: |
  x x . . . . . . . .
  . . x x . . . . x x
  x . . . . . . x x x
  . x . x . . . . . .
  . . . x . . . x . x
  . . . x . . . . . .
  x . x . . . . . . .
  . . . . . x . . . x
  . . . . . . . . . .
  . . . . . . . . . x
top: . . 3 . 1 3 . 4 . .
bottom: 3 3 . . . . . . . 4
left: . 3 . 3 . . . . . 4
right: . . 2 . 2 . 2 4 1 .
solution:
  shading: |
    . . # . . . # . . #
    # . . . . # . # . .
    . # . # . . . . . .
    . . # . . . . # . #
    # . . . . # . . . .
    . . # . # . # . . #
    . # . . . . . # . .
    # . . # . . # . # .
    . . . . . . . . . #
    . # . # . # . # . .
meta:
  difficulty: expert
  effort: 48043
