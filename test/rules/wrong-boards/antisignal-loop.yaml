genre: antisignal-loop
grid: |
  . . w . .
  . . w . .
  . . . . .
  . b w w .
  . . b . .
  . . . . .
solution:
  lines: |
    . . . .  .
    . . . .  .
    . . . .  .
    . . . .  .
    . . . es sw
    . . . ne nw
meta:
  breaks:
    - antisignal
---
genre: antisignal-loop
grid: |
  . . w . .
  . . w . .
  . . . . .
  . b w w .
  . . b . .
  . . . . .
solution:
  lines: |
    s  s  .  s s
    n  n  .  n n
    s  s  e  w s
    ne nw .  . n
    s  s  es w s
    n  n  n  e nw
meta:
  breaks:
    - loop
