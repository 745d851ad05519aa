genre: country-road
grid: |
  . . . . .
  2 4 . . .
  . . . . .
  . . . 3 .
  . . . . .
regions: |
  a a a b b
  a c c b b
  c c c b d
  c d d b d
  c c d d d
solution:
  lines: |
    .  .  s   .   .
    s  s  n   s   .
    ne nw .   nes sw
    .  e  esw nw  ns
    .  .  ne  ew  nw
meta:
  breaks:
    - loop
---
genre: country-road
grid: |
  . . . . .
  2 4 . . .
  . . . . .
  . . . 3 .
  . . . . .
regions: |
  a a a b b
  a c c b b
  c c c b d
  c d d b d
  c c d d d
solution:
  lines: |
    .  .  es sw .
    es ew nw ns .
    ne sw .  ne sw
    .  ne sw .  ns
    .  .  ne ew nw
meta:
  breaks:
    - one-visit
---
genre: country-road
grid: |
  . . . . .
  2 4 . . .
  . . . . .
  . . . 3 .
  . . . . .
regions: |
  a a a b b
  a c c b b
  c c c b d
  c d d b d
  c c d d d
solution:
  lines: |
    es ew ew sw .
    ns .  .  ns .
    ns .  .  ne sw
    ns es sw .  ns
    ne nw ne ew nw
meta:
  breaks:
    - area-count
---
genre: country-road
grid: |
  . . . . .
  2 4 . . .
  . . . . .
  . . . 3 .
  . . . . .
regions: |
  a a a b b
  a c c b b
  c c c b d
  c d d b d
  c c d d d
solution:
  lines: |
    .  es ew sw .
    .  ns .  ne sw
    es nw .  .  ns
    ne ew sw .  ns
    .  .  ne ew nw
meta:
  breaks:
    - no-gaps
---
# Two loops.
genre: country-road
grid: |
  . . . .
  . . . .
regions: |
  a b c d
  a b c d
solution:
  lines: |
    es sw es sw
    ne nw ne nw
meta:
  breaks:
    - loop
