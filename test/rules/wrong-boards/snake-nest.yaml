genre: snake-nest
grid: |
  2 . 3 2 .
  . . 5 3 #
  . . . . .
  . . . # .
  # 2 . 3 .
solution:
  lines: |
    s es  w  e  w
    n n   s  s  .
    e esw nw ne w
    . n   s  .  s
    e w   ne w  n
meta:
  breaks:
    - paths
---
genre: snake-nest
grid: |
  . . 2 . 2
  . . . . .
  . . . 3 .
  . . . . .
solution:
  lines: |
    s  e  ew sw s
    ne w  es nw n
    s  es nw e  sw
    n  n  e  w  n
meta:
  breaks:
    - clue-end
    - clue-length
    - neighbour-count
---
genre: snake-nest
grid: |
  . . 2 . 2
  . . . . .
  . . . 3 .
  . . . . .
solution:
  lines: |
    s es w  e  w
    n n  es ew w
    e ew nw e  w
    e w  e  ew w
meta:
  breaks:
    - clue-length
---
genre: snake-nest
grid: |
  . . 2 . 2
  . . . . .
  . . . 3 .
  . . . . .
solution:
  lines: |
    s  e w  s  s
    ne w es nw n
    s  e nw s  s
    ne w e  nw n
meta:
  breaks:
    - equal-apart
---
genre: snake-nest
grid: |
  . . 2 . 2
  . . . . .
  . . . 3 .
  . . . . .
solution:
  lines: |
    s  s  s  s  s
    n  ns n  ns n
    s  ns s  n  s
    ne nw ne ew nw
meta:
  breaks:
    - neighbour-count
