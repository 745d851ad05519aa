format: 1
genre: snake-nest
id: snake-nest-example
title: Example
grid: |
  . 2 7 . 3 .
  4 . . . # .
  # . . . . 4
  2 . . . . 3
  . . . . . #
  . . # . . .
solution:
  lines: |
    e w  s  es w  s
    e sw ns n  .  n
    . ns ns es ew w
    s n  ns n  es w
    n s  ne sw n  .
    e nw .  n  e  w
meta:
  difficulty: easy
  effort: 703
---
format: 1
genre: snake-nest
id: snake-nest-easy-1
title: Easy 1
grid: |
  . 2 . 3 2
  . # . . .
  3 5 . . .
  2 3 # . .
  . . . 2 #
solution:
  lines: |
    s  e  w  s  s
    ns .  e  nw n
    n  e  ew ew sw
    s  s  .  s  n
    n  ne w  n  .
meta:
  difficulty: easy
  effort: 158
---
format: 1
genre: snake-nest
id: snake-nest-easy-2
title: Easy 2
grid: |
  . . . . 2
  . 3 . . .
  . . . 5 3
  2 . . . .
  # . 4 3 2
solution:
  lines: |
    s  e  sw e  w
    ne w  ns e  sw
    s  s  ne w  n
    n  ns e  sw s
    .  ne w  n  n
meta:
  difficulty: easy
  effort: 350
