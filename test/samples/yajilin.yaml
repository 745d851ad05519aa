format: 1
genre: yajilin
id: yajilin-example
title: Example
grid: |
  .  .  . .  .
  .  .  . 1v .
  .  1< . 1v .
  2> .  . .  .
  .  1< . .  .
solution:
  lines: |
    es ew ew ew sw
    ne ew sw .  ns
    .  .  ns .  ns
    .  .  ns .  ns
    .  .  ne ew nw
  shading: |
    . . . . .
    . . . . .
    # . . . .
    . # . # .
    # . . . .
meta:
  difficulty: easy
  effort: 120
---
format: 1
genre: yajilin
id: yajilin-easy-1
title: Easy 1
grid: |
  .  2v .  .  .  .
  .  .  .  .  0< .
  .  .  1< .  .  .
  .  .  .  1^ .  .
  1v .  .  .  .  .
  .  1< .  .  1< .
solution:
  lines: |
    .  .  .  es ew sw
    es ew ew nw .  ns
    ns .  .  .  es nw
    ne ew sw .  ne sw
    .  .  ns es ew nw
    .  .  ne nw .  .
  shading: |
    # . # . . .
    . . . . . .
    . # . # . .
    . . . . . .
    . # . . . .
    # . . . . #
meta:
  difficulty: easy
  effort: 159
---
format: 1
genre: yajilin
id: yajilin-easy-2
title: Easy 2
grid: |
  .  .  .  .  .  .  .
  .  .  .  1< .  2< .
  1v .  .  .  1< .  .
  .  .  .  1^ .  .  .
  .  .  .  .  .  1> .
  .  .  1v .  .  .  .
  .  1< .  .  .  .  .
solution:
  lines: |
    es ew ew ew ew ew sw
    ne sw .  .  .  .  ns
    .  ne sw .  .  .  ns
    es ew nw .  es ew nw
    ns es ew sw ns .  .
    ne nw .  ns ne ew sw
    .  .  .  ne ew ew nw
  shading: |
    . . . . . . .
    . . # . # . .
    . . . # . # .
    . . . . . . .
    . . . . . . #
    . . . . . . .
    # . # . . . .
meta:
  difficulty: easy
  effort: 323
