genre: yajilin
grid: |
  .  . . . .  .
  .  . . # 0^ .
  0< . # . 1v .
  .  . . . 0< .
  .  # . . .  .
  .  . . . .  .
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
    . . . . # .
meta:
  breaks:
    - cover
---
genre: yajilin
grid: |
  .  . . . .  .
  .  . . # 0^ .
  0< . # . 1v .
  .  . . . 0< .
  .  # . . .  .
  .  . . . .  .
solution:
  lines: |
    . s   . e w .
    e new w . . s
    . .   . . . n
    s e   w s . .
    n .   . n . s
    . e   w . e nw
  shading: |
    # . # . . #
    . . . . . .
    . # . # . .
    . . . . . #
    . . # . # .
    # . . # . .
meta:
  breaks:
    - loop
---
genre: yajilin
grid: |
  .  . . . .  .
  .  . . # 0^ .
  0< . # . 1v .
  .  . . . 0< .
  .  # . . .  .
  .  . . . .  .
solution:
  lines: |
    .  .  es ew ew sw
    .  es nw .  .  ns
    .  ns .  .  .  ns
    es nw es sw .  ns
    ns .  ns ns .  ns
    ne ew nw ne ew nw
  shading: |
    # # . . . .
    # . . . . .
    . . . # . .
    . . . . . .
    . . . . # .
    . . . . . .
meta:
  breaks:
    - apart
---
genre: yajilin
grid: |
  .  . . . .  .
  .  . . # 0^ .
  0< . # . 1v .
  .  . . . 0< .
  .  # . . .  .
  .  . . . .  .
solution:
  lines: |
    es ew ew ew ew sw
    ne sw .  .  .  ns
    .  ns .  .  .  ns
    es nw es sw .  ns
    ns .  ns ns es nw
    ne ew nw ne nw .
  shading: |
    . . . . . .
    . . # . . .
    . . . # . .
    . . . . . .
    . . . . . .
    . . . . . #
meta:
  breaks:
    - arrow-count
