genre: signal-loop
grid: |
  . . w w . .
  . . . . . .
  w . . . w .
  . . w w . .
  . . . . . .
solution:
  lines: |
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . es sw
    . . . . ne nw
meta:
  breaks:
    - signal
---
genre: signal-loop
grid: |
  . . w w . .
  . . . . . .
  w . . . w .
  . . w w . .
  . . . . . .
solution:
  lines: |
    s  es ew ew w  s
    ns n  s  s  s  n
    ns s  n  n  ns s
    n  ne ew ew nw n
    e  w  e  w  e  w
meta:
  breaks:
    - loop
