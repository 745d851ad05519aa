format: 1
genre: nodeloop
id: nodeloop-example
title: Example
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
    o o . o .
    . . o . .
meta:
  difficulty: easy
  effort: 129
---
format: 1
genre: nodeloop
id: nodeloop-easy-1
title: Easy 1
grid: |
  . . . # . .
  . . . . . .
  # # . # . #
  # . . . . .
  . . . . . .
  . . # . . #
bottom: 2 2 2 4 2 4
left: . 2 1 3 4 3
solution:
  lines: |
    es ew   sw   .  es   sw
    ne ew   nesw ew nesw nw
    .  .    ns   .  ns   .
    .  es   nesw ew nesw sw
    es nesw nw   es nesw nw
    ne nw   .    ne nw   .
  nodes: |
    o . o . . o
    . . . o . o
    . . . . o .
    . o . o . o
    o . o o . o
    . o . o o .
meta:
  difficulty: easy
  effort: 270
---
format: 1
genre: nodeloop
id: nodeloop-easy-2
title: Easy 2
grid: |
  . . . # . .
  . . . . . .
  # # . # . #
  # . . . . #
  . . . . . .
  . . # # . .
top: 2 3 . 1 . .
bottom: . . . . . 2
left: . 3 0 3 . .
right: . . . . . 3
solution:
  lines: |
    es ew   sw   .  es   sw
    ne ew   nesw ew nesw nw
    .  .    ns   .  ns   .
    .  es   nesw sw ns   .
    es nesw nw   ne nesw sw
    ne nw   .    .  ne   nw
  nodes: |
    . . o . o .
    o o . . . o
    . . . . . .
    . o . o o .
    . . o . . o
    o o . . o .
meta:
  difficulty: easy
  effort: 176
