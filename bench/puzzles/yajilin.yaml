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
---
format: 1
genre: yajilin
id: yajilin-8x8-b-1
grid: |
  . . . . . . . .
  . # . . . . . #
  . . . . # . . .
  . # # . . . . #
  . . . . # . # .
  . . # . . . . .
  . . . # . . . .
  . . . . # . . #
solution:
  lines: |
    es ew ew ew ew ew sw .
    ns .  es ew ew sw ns .
    ns .  ne sw .  ne nw .
    ns .  .  ne ew sw .  .
    ns es ew sw .  ns .  .
    ns ns .  ne sw ne ew sw
    ns ne sw .  ne sw es nw
    ne ew nw .  .  ne nw .
  shading: |
    . . . . . . . #
    . . . . . . . .
    . # . . . . . #
    . . . . . . # .
    . . . . . . . #
    . . . . . . . .
    . . . . . . . .
    . . . # . . . .
meta:
  difficulty: medium
  effort: 477

---
format: 1
genre: yajilin
id: yajilin-8x8-b-2
grid: |
  . # . . . . . .
  . . . # . . . #
  . . . . . # . .
  . . # # . . . .
  . # . . # . . #
  . . . . . . . .
  . # . . . . . .
  . . . # . . # .
solution:
  lines: |
    .  .  es ew sw es sw .
    es ew nw .  ne nw ns .
    ns es ew ew sw .  ne sw
    ne nw .  .  ne sw es nw
    .  .  es sw .  ns ns .
    es ew nw ne ew nw ne sw
    ns .  es ew sw es ew nw
    ne ew nw .  ne nw .  .
  shading: |
    # . . . . . . #
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    # . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . #
meta:
  difficulty: medium
  effort: 485

---
format: 1
genre: yajilin
id: yajilin-8x8-b-3
grid: |
  . . . . . . # .
  . . . # . # . .
  # . # . . . . .
  . . . . . . . .
  . . . # . . # #
  . . # . . . # .
  . . . . . . . .
  . . . # . . . .
solution:
  lines: |
    es ew ew ew sw .  .  .
    ne sw .  .  ns .  es sw
    .  ns .  .  ne ew nw ns
    es nw es ew sw es ew nw
    ns es nw .  ns ns .  .
    ns ns .  es nw ns .  .
    ns ne sw ne sw ne ew sw
    ne ew nw .  ne ew ew nw
  shading: |
    . . . . . # . #
    . . # . . . . .
    . . . # . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . #
    . . . . . . . .
    . . . . . . . .
meta:
  difficulty: medium
  effort: 506
