genre: masyu
grid: |
  . . . . . .
  w w w . . w
  . . . w . .
  . w w w . .
  w . . . . w
  . . . . . .
solution:
  lines: |
    s   .  .  .   .  s
    nes ew ew sw  .  ns
    ne  w  .  ns  e  nw
    es  ew ew nsw .  s
    ns  .  .  ne  w  ns
    ne  ew ew ew  ew nw
meta:
  breaks:
    - loop
---
genre: masyu
grid: |
  . . . . . .
  w w w . . w
  . . . w . .
  . w w w . .
  w . . . . w
  . . . . . .
solution:
  lines: |
    .  .  .  .  .  .
    es ew ew sw .  .
    ns .  .  ne sw .
    ne ew ew sw ne sw
    .  .  .  ns es nw
    .  .  .  ne nw .
meta:
  breaks:
    - white
---
# Two loops.
genre: masyu
grid: |
  . . . .
  . . . .
solution:
  lines: |
    es sw es sw
    ne nw ne nw
meta:
  breaks:
    - loop
---
# Straight on, with no turn beside the circle.
genre: masyu
grid: |
  . . w . .
  . . . . .
solution:
  lines: |
    es ew ew ew sw
    ne ew ew ew nw
meta:
  breaks:
    - white
---
# No turn on the circle.
genre: masyu
grid: |
  . . b . .
  . . . . .
solution:
  lines: |
    es ew ew ew sw
    ne ew ew ew nw
meta:
  breaks:
    - black
---
# One leg is too short.
genre: masyu
grid: |
  b . .
  . . .
solution:
  lines: |
    es ew sw
    ne ew nw
meta:
  breaks:
    - black
