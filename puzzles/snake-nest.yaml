format: 1
genre: snake-nest
id: snake-nest-example
title: Example
grid: |
  2 . 3 2 .
  . . 5 3 #
  . . . . .
  . . . # .
  # 2 . 3 .
solution:
  lines: |
    s  es w  e  w
    n  n  s  s  .
    es ew nw ne w
    n  s  s  .  s
    .  n  ne w  n
meta:
  difficulty: easy
  effort: 71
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
  effort: 81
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
  effort: 89
---
format: 1
genre: snake-nest
id: snake-nest-medium-1
title: Medium 1
grid: |
  2 . . . . 2
  . 3 . . . .
  . . . # 4 .
  5 3 # 2 . .
  2 . 4 . 5 .
  . . . . . 2
solution:
  lines: |
    s  es w  s  e  w
    n  n  s  ne sw s
    es ew nw .  n  ns
    n  s  .  s  es nw
    s  ns s  n  n  s
    n  n  ne ew w  n
meta:
  difficulty: medium
  effort: 195
---
format: 1
genre: snake-nest
id: snake-nest-medium-2
title: Medium 2
grid: |
  2 . . 3 . . . 2
  # . . 5 7 2 . .
  . . . . . . . .
  . 3 . . . . . #
  . 2 8 . 3 . . .
  # . . . # . . .
  . . # . 2 # 4 .
  . . . . 4 3 . .
solution:
  lines: |
    e  w  es w  e  ew sw s
    .  s  n  s  s  s  n  n
    s  ne ew nw ns n  es w
    ne w  es sw ne ew nw .
    e  w  n  ns e  sw es w
    .  es ew nw .  n  ns s
    s  n  .  e  w  .  n  n
    n  e  ew ew w  e  ew w
meta:
  difficulty: medium
  effort: 667
---
format: 1
genre: snake-nest
id: snake-nest-hard-1
title: Hard 1
grid: |
  . . 3 . . . 2
  . . . . . . 3
  . . . . # 2 .
  . 2 . 5 . . .
  . # . . . 3 .
  2 . . 3 . . .
  . # 5 . . 2 .
solution:
  lines: |
    e  ew w  es w  e  w
    s  e  sw ns e  ew w
    ns s  ns ns .  e  w
    ns n  ns n  e  ew sw
    n  .  ne w  s  s  n
    s  e  ew w  ns ne w
    n  .  e  ew nw e  w
meta:
  difficulty: hard
  effort: 875
---
format: 1
genre: snake-nest
id: snake-nest-hard-2
title: Hard 2
grid: |
  . . . . . . 2 . .
  . 3 5 7 2 4 . . .
  . . 9 . . # . . .
  . . . . . . 5 3 .
  . 4 . . # . . . .
  . 2 . . . 3 # . .
  . . . 5 . . . # .
  2 . . . . . . . .
  . # 3 # . 2 . . #
solution:
  lines: |
    es ew sw e  ew sw s  s  s
    n  s  n  s  s  n  n  ns n
    s  ns s  ns n  .  es nw s
    ns n  ns ne ew sw n  s  ns
    ne w  ne sw .  ne w  ns ns
    e  w  es nw es w  .  n  n
    e  ew nw s  n  s  s  .  s
    s  e  sw ne ew nw n  s  n
    n  .  n  .  e  w  e  nw .
meta:
  difficulty: hard
  effort: 2312
---
format: 1
genre: snake-nest
id: snake-nest-expert-1
title: Expert 1
grid: |
  . . 7 # . . . .
  . . . . . . . .
  5 . . . . # . .
  . . . . . . # .
  . # . . 3 . 2 .
  3 4 . . 6 . . .
  . 3 . 4 # . 5 3
  . # . . . . . .
solution:
  lines: |
    e  w  s  .  e  w  e  sw
    es sw ne ew ew ew sw n
    n  ns e  sw s  .  n  s
    s  n  s  ns ns s  .  ns
    ns .  ns ns n  ns s  ns
    n  e  nw ne w  ns n  n
    s  e  sw s  .  ne w  s
    n  .  n  ne ew w  e  nw
meta:
  difficulty: expert
  effort: 882
---
format: 1
genre: snake-nest
id: snake-nest-expert-2
title: Expert 2
grid: |
  . 2 . . # 2 . . .
  . . . . 2 . . 3 .
  . . . . . . 6 # 2
  . . 5 # . . 5 . .
  . 4 # . . 3 # 6 .
  2 . . . . . . . .
  . . . . . . . 5 .
  . 5 . # . . 3 . .
  . 2 7 . . . . . #
solution:
  lines: |
    e  w  es w  .  e  w  es w
    e  sw ns e  w  es sw n  s
    s  n  ns e  ew nw n  .  n
    ne sw n  .  e  sw e  ew sw
    s  n  .  s  s  n  .  s  ns
    n  s  e  nw ne ew ew nw n
    es nw es ew sw e  sw s  s
    ne w  ns .  ne w  n  ns n
    e  w  n  e  w  e  ew nw .
meta:
  difficulty: expert
  effort: 1274
