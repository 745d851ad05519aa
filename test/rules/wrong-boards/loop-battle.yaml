genre: loop-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a d d d
  d d d d e
  e e e e e
turns: 2
solution:
  lines: |
    .  .  .  es sw
    es sw .  n  n
    ne nw .  s  .
    .  .  es nw s
    .  .  ne ew nw
meta:
  breaks:
    - loop
---
genre: loop-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a d d d
  d d d d e
  e e e e e
turns: 2
solution:
  lines: |
    .  .  .  .  .
    es ew sw es sw
    ne sw ns ns ns
    .  ns ne nw ns
    .  ne ew ew nw
meta:
  breaks:
    - row-turns
---
genre: loop-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a d d d
  d d d d e
  e e e e e
turns: 2
solution:
  lines: |
    es ew ew ew sw
    ne ew ew sw ns
    es sw .  ns ns
    ns ne ew nw ns
    ne ew ew ew nw
meta:
  breaks:
    - column-turns
---
genre: loop-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a d d d
  d d d d e
  e e e e e
turns: 2
solution:
  lines: |
    .  .  .  es sw
    .  .  es nw ns
    .  es nw .  ns
    es nw .  .  ns
    ne ew ew ew nw
meta:
  breaks:
    - area-turns
