format: 1
genre: snake-nest
id: snake-nest-example
title: Example
grid: |
  . . . 2 .
  . . . . 4
  . . . . 3
  . . 5 # .
  . . . 3 2
solution:
  lines: |
    e  ew w  e  w
    s  e  ew ew w
    ne sw e  ew w
    s  ne w  .  s
    n  e  ew w  n
meta:
  difficulty: easy
  effort: 513
---
format: 1
genre: snake-nest
id: snake-nest-easy-1
title: Easy 1
grid: |
  2 . 6 . . 2
  . # . . 3 .
  . . . 5 . .
  . . . . . #
  # 4 # . . .
  . . . . 3 2
solution:
  lines: |
    e  w  e  sw e  w
    s  .  es nw e  sw
    ns e  nw e  sw n
    n  es ew w  ns .
    .  n  .  e  nw s
    e  w  e  ew w  n
meta:
  difficulty: easy
  effort: 1016
---
format: 1
genre: snake-nest
id: snake-nest-easy-2
title: Easy 2
grid: |
  2 . 3 . 2 #
  # 7 . . . .
  . 2 . . . .
  . . 4 . . .
  . 2 # . 3 .
  # . 5 . 2 .
solution:
  lines: |
    e  w  e  sw s  .
    .  e  sw n  n  s
    e  w  ne ew ew nw
    es ew w  es w  s
    n  s  .  ns e  nw
    .  n  e  nw e  w
meta:
  difficulty: easy
  effort: 621
---
format: 1
genre: snake-nest
id: snake-nest-medium-1
title: Medium 1
grid: |
  . . # . # .
  . . . . . 2
  . 5 6 3 . .
  3 4 . . . .
  . . # . # .
  . . . . . .
solution:
  lines: |
    e  w  .  s  .  s
    s  es ew nw s  n
    ns n  s  e  nw s
    n  s  ne ew ew nw
    es nw .  s  .  s
    n  e  w  ne w  n
meta:
  difficulty: medium
  effort: 2706
---
format: 1
genre: snake-nest
id: snake-nest-medium-2
title: Medium 2
grid: |
  . 4 2 . # .
  . . . 3 . .
  . 5 . . . 4
  . . . # . .
  . 3 . . . .
  . 2 4 . 3 2
solution:
  lines: |
    es w e  w  .  s
    ns e ew w  s  n
    n  e ew ew nw s
    s  e sw .  es nw
    ne w ns s  n  s
    e  w n  ne w  n
meta:
  difficulty: medium
  effort: 3023
---
format: 1
genre: snake-nest
id: snake-nest-hard-1
title: Hard 1
grid: |
  . . 6 2 . .
  # 4 . # . .
  . . . . . 2
  . 5 . . . .
  . . 2 . . 4
  . . . . 2 .
solution:
  lines: |
    e  w  s  e  w  s
    .  s  ns .  e  nw
    es nw ne sw s  s
    n  s  s  ns ns n
    s  ns n  n  ne w
    n  ne ew w  e  w
meta:
  difficulty: hard
  effort: 3857
---
format: 1
genre: snake-nest
id: snake-nest-hard-2
title: Hard 2
grid: |
  . # . 2 8 . 2
  2 . . . . . #
  . . . 4 . . .
  . # 3 # . . 4
  5 4 . . . . #
  2 . . . . . .
  . . . . . 3 2
solution:
  lines: |
    s  .  e  w  s  e  w
    n  e  ew sw ns s  .
    es ew w  n  ns ne w
    ns .  s  .  ns es w
    n  s  ns es nw ns .
    s  ns n  ns s  n  s
    n  ne w  n  ne w  n
meta:
  difficulty: hard
  effort: 3839
---
format: 1
genre: snake-nest
id: snake-nest-expert-1
title: Expert 1
grid: |
  . 4 . . . 2
  . . 6 . . .
  2 # . # 3 4
  . 3 . . . .
  . . . . . .
  2 . . . 3 .
solution:
  lines: |
    s  e  ew sw e  w
    ne w  s  n  es w
    s  .  ns .  n  s
    n  s  ns e  ew nw
    e  nw ns e  sw s
    e  w  ne w  n  n
meta:
  difficulty: expert
  effort: 8074
---
format: 1
genre: snake-nest
id: snake-nest-expert-2
title: Expert 2
grid: |
  . . 2 . . . .
  . 5 . . . . .
  3 . . # 2 . .
  . . 5 . 4 . 2
  # . 4 . . . #
  . . . # 3 . .
  2 . . . . . #
solution:
  lines: |
    s  e  w  es w  e  sw
    ns e  ew nw s  s  n
    n  es w  .  n  ns s
    e  nw e  sw e  nw n
    .  s  s  ne ew w  .
    e  nw ns .  s  e  w
    e  w  ne w  ne w  .
meta:
  difficulty: expert
  effort: 7472
