
---
format: 1
genre: yajilin
id: yajilin-10x10-bench-3
grid: |
  . . . . . . . . . .
  . # . . # . # . . .
  . . . # . . . . # .
  . . . . . . . # . #
  . . # # # . . . . .
  # # . . . . . . . .
  . # . . . . . # . .
  . . # # . . # . # #
  . . . . . . . . . .
  . . . . . . . . . .
solution:
  lines: |
    es ew sw es ew ew ew ew ew sw
    ns .  ne nw .  .  .  es ew nw
    ns es sw .  es sw es nw .  .
    ns ns ne ew nw ns ns .  .  .
    ne nw .  .  .  ns ne ew ew sw
    .  .  es ew ew nw es ew sw ns
    .  .  ne ew sw es nw .  ne nw
    es sw .  .  ns ns .  .  .  .
    ns ne ew ew nw ne ew ew ew sw
    ne ew ew ew ew ew ew ew ew nw
  shading: |
    . . . . . . . . . .
    . . . . . # . . . .
    . . . . . . . . . #
    . . . . . . . . # .
    . . . . . . . . . .
    . . . . . . . . . .
    # . . . . . . . . .
    . . . . . . . # . .
    . . . . . . . . . .
    . . . . . . . . . .
meta:
  difficulty: medium
  effort: 883
