genre: nodeloop
grid: |
  # . . . .
  . . . . .
  . . . . .
  . . . . .
  # # . . #
top: . . 3 . .
right: . . . 1 .
solution:
  lines: |
    . s  . s s
    s n  . n n
    n s  s s s
    e nw n n n
    . .  e w .
  nodes: |
    . . . . .
    . . . . .
    . . o . .
    . . o . .
    . . o . .
meta:
  breaks:
    - loop
    - visits
---
genre: nodeloop
grid: |
  # . . . .
  . . . . .
  . . . . .
  . . . . .
  # # . . #
top: . . 3 . .
right: . . . 1 .
solution:
  lines: |
    . s  s s s
    s n  n n n
    n s  s s s
    e nw n n n
    . .  e w .
  nodes: |
    . . . . .
    . . . . .
    . . o . .
    . . o . .
    . . o . .
meta:
  breaks:
    - loop
---
genre: nodeloop
grid: |
  . . . . #
  . # . . .
  . . . . .
  . . . . #
  . . . # #
top: 1 2 2 . .
bottom: . . . 2 .
left: 1 . 2 . 1
right: . 1 . . .
solution:
  lines: |
    es ew ew   sw   .
    ns .  es   nesw sw
    ns es nesw nesw nw
    ns ne nesw nw   .
    ne ew nw   .    .
  nodes: |
    . . . o .
    . . o . .
    . o . . o
    o o . o o
    . . o . .
meta:
  breaks:
    - nodes
---
genre: nodeloop
grid: |
  # . . . .
  . . . . .
  . . . . .
  . . . . .
  # # . . #
top: . . 3 . .
right: . . . 1 .
solution:
  lines: |
    .  es   ew   ew   sw
    es nesw sw   es   nw
    ns ne   nesw nesw sw
    ne ew   nesw nesw nw
    .  .    ne   nw   .
  nodes: |
    . . . . o
    o . o o .
    . o . . o
    o o . . o
    . . o o .
meta:
  breaks:
    - node-count
---
genre: nodeloop
grid: |
  # . . . .
  . . . . .
  . . . . .
  . . . . .
  # # . . #
top: . . 3 . .
right: . . . 1 .
solution:
  lines: |
    .  es sw   es sw
    es nw ns   ns ns
    ns es nesw nw ns
    ne nw ns   es nw
    .  .  ne   nw .
  nodes: |
    . . . . .
    . . o . .
    . . . . .
    . . o . .
    . . o . .
meta:
  breaks:
    - line-types
