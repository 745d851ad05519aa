genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . es sw
    . . . . ne nw
  shading: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . #
meta:
  breaks:
    - cover
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    . .  . . s  .
    . s  . e nw .
    s n  s . .  s
    n .  n . s  n
    . s  . . ne w
    e nw e w .  .
  shading: |
    . # . # . #
    # . # . . .
    . . . . # .
    . # . # . .
    # . # . . .
    . . . . . #
meta:
  breaks:
    - loop
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    .  .  .  . . .
    .  .  .  . . .
    es ew sw . . .
    ns .  ns . . .
    ne ew nw . . .
    .  .  .  . . .
  shading: |
    . # . # # #
    # # # # # .
    . . . . # #
    . # . # # #
    . . . . # #
    # # # # . #
meta:
  breaks:
    - apart
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    .  .  .  es sw .
    .  es ew nw ns .
    es nw .  .  ne sw
    ns .  es ew sw ns
    ne sw ns .  ne nw
    .  ne nw .  .  .
  shading: |
    . # . . . #
    # . . . . .
    . . # . . .
    . # . . . .
    . . . . . .
    # . . # . #
meta:
  breaks:
    - arrow-count
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    .  .  .  es sw .
    es sw es nw ns .
    ns ne nw .  ne sw
    ns .  es ew sw ns
    ne sw ns .  ne nw
    .  ne nw .  .  .
  shading: |
    . # . . . #
    . . . . . .
    . . . . . .
    . # . . . .
    . . . . . .
    # . . # . #
meta:
  breaks:
    - short
