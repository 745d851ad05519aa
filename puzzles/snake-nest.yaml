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
---
format: 1
genre: snake-nest
id: snake-nest-medium-1
title: Medium 1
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
  difficulty: medium
  effort: 321
---
format: 1
genre: snake-nest
id: snake-nest-medium-2
title: Medium 2
grid: |
  2 . 4 . . 2 .
  . . 6 # . . .
  3 . . . # . .
  # . # . 5 . 2
  4 . # . . 4 .
  2 . # 3 . . .
  . . . 2 . # .
solution:
  lines: |
    e  w  e  ew sw e  w
    es w  s  .  n  es w
    n  s  ne sw .  ns s
    .  ns .  ns e  nw n
    e  nw .  ne w  e  sw
    s  s  .  e  ew w  ns
    n  ne w  e  w  .  n
meta:
  difficulty: medium
  effort: 3183
---
format: 1
genre: snake-nest
id: snake-nest-hard-1
title: Hard 1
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
  difficulty: hard
  effort: 2437
---
format: 1
genre: snake-nest
id: snake-nest-hard-2
title: Hard 2
grid: |
  . . . . # 2 .
  . . . . 3 . .
  . 3 . 4 5 . .
  . . # 3 . . .
  3 4 . . . . .
  . 8 . . 2 . .
  . . . # . . .
solution:
  lines: |
    s  s  s  s  .  s  s
    n  ns ns ne w  n  ns
    s  n  ne w  e  ew nw
    ne sw .  e  ew w  s
    s  n  es ew ew ew nw
    ns e  nw e  w  s  s
    n  e  w  .  e  nw n
meta:
  difficulty: hard
  effort: 4469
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
  effort: 37645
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
  effort: 33226
