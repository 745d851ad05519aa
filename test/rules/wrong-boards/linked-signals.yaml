genre: linked-signals
grid: |
  . . . . b
  . . . . b
  ? ? w . b
  . . . . .
  . . . . .
solution:
  circles: |
    . . . . b
    . . . . b
    . b w . b
    . . . . .
    . . . . .
  signal: |
    . . . .  .
    . . . .  .
    . . e w  .
    . . . es sw
    . . . ne nw
  antisignal: |
    es sw es ew sw
    n  ne nw es nw
    e  sw .  ne sw
    es nw es sw ns
    ne ew nw ne nw
meta:
  breaks:
    - circles
    - loop
    - signal
---
genre: linked-signals
grid: |
  . . . . b
  . . . . b
  ? ? w . b
  . . . . .
  . . . . .
solution:
  circles: |
    . . . . b
    . . . . b
    b b w . b
    . . . . .
    . . . . .
  signal: |
    . . . .  .
    . . . .  .
    . . . .  .
    . . . es sw
    . . . ne nw
  antisignal: |
    es sw es ew sw
    ns ne nw es nw
    ne sw .  ne sw
    es nw es sw ns
    ne ew nw ne nw
meta:
  breaks:
    - signal
---
genre: linked-signals
grid: |
  . . . . b
  . . . . b
  ? ? w . b
  . . . . .
  . . . . .
solution:
  circles: |
    . . . . b
    . . . . b
    b b w . b
    . . . . .
    . . . . .
  signal: |
    es ew ew sw .
    ne ew sw ns .
    .  .  ns ns .
    es ew nw ne sw
    ne ew ew ew nw
  antisignal: |
    . . . .  .
    . . . .  .
    . . . .  .
    . . . es sw
    . . . ne nw
meta:
  breaks:
    - antisignal
---
genre: linked-signals
grid: |
  . . . . b
  . . . . b
  ? ? w . b
  . . . . .
  . . . . .
solution:
  circles: |
    . . . . b
    . . . . b
    b b w . b
    . . . . .
    . . . . .
  signal: |
    s s s  s .
    n n ns n .
    . . ns s .
    s s n  n s
    n n e  w n
  antisignal: |
    s  s  s e  sw
    n  n  n e  nw
    es sw . e  sw
    n  n  s s  n
    e  w  n ne w
meta:
  breaks:
    - loop
