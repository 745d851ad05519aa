format: 1
genre: nodeloop
id: nodeloop-example
title: Example
grid: |
  . . # . .
  . . . . .
  # . . . #
  # . . . .
  # # . . .
top: 1 . . . .
bottom: . 2 3 . .
left: 3 . . . .
right: . . 1 1 .
solution:
  lines: |
    es sw   .    es   sw
    ne nesw ew   nesw nw
    .  ns   es   nw   .
    .  ne   nesw ew   sw
    .  .    ne   ew   nw
  nodes: |
    o o . o .
    . . o . o
    . . o . .
    . o . . .
    . . o . o
meta:
  difficulty: easy
  effort: 180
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
  . . # # . .
  . . . . . .
  # . . # . #
  # . . . . .
  . . . . . .
  . . # . . #
top: . . 3 2 . .
bottom: . 4 . . 2 3
left: 2 . . . . .
right: . 3 1 . 2 .
solution:
  lines: |
    es sw   .  .    es   sw
    ne nesw ew ew   nesw nw
    .  ne   sw .    ns   .
    .  es   nw es   nesw sw
    es nesw ew nesw nesw nw
    ne nw   .  ne   nw   .
  nodes: |
    . o . . o .
    o . o . . o
    . o . . . .
    . o o o . o
    . . o . . o
    o o . o o .
meta:
  difficulty: easy
  effort: 127
---
format: 1
genre: nodeloop
id: nodeloop-medium-1
title: Medium 1
grid: |
  # # . . . #
  . . . . . .
  . . . . . .
  . . . # . .
  . . . # # .
  # . . . . .
top: . 2 . 0 . 2
bottom: . . 2 . . .
right: 1 . 2 1 . 2
solution:
  lines: |
    .  .    es ew sw   .
    es sw   ne ew nesw sw
    ns ns   es ew nesw nw
    ns ns   ns .  ne   sw
    ne nesw nw .  .    ns
    .  ne   ew ew ew   nw
  nodes: |
    . . . . o .
    . o o . . .
    . . o . . o
    . . . . o .
    o . . . . .
    . o . . . o
meta:
  difficulty: medium
  effort: 4295
---
format: 1
genre: nodeloop
id: nodeloop-medium-2
title: Medium 2
grid: |
  . . . . . #
  . # . . . .
  . # . . . .
  . . . . # .
  # . . . . .
  # # . . . .
top: 1 1 . . . .
bottom: 1 1 2 1 3 1
left: 1 . 2 . 2 2
right: . 1 2 1 2 2
solution:
  lines: |
    es ew ew   ew   sw   .
    ns .  es   ew   nesw sw
    ns .  ns   es   nw   ns
    ne sw ns   ns   .    ns
    .  ne nesw nesw sw   ns
    .  .  ne   nw   ne   nw
  nodes: |
    . . . . o .
    . . o . . .
    . . . o o .
    o . . . . .
    . o . . o .
    . . o . . o
meta:
  difficulty: medium
  effort: 4031
---
format: 1
genre: nodeloop
id: nodeloop-hard-1
title: Hard 1
grid: |
  # . . . . #
  # . . . . .
  . . . . . .
  . # . . . .
  . . . . # .
  # . . . . .
top: . 3 . . . .
bottom: . . . 2 2 .
left: . . . . 1 .
right: 3 . . . . .
solution:
  lines: |
    .  es sw   es   sw   .
    .  ne nesw nesw nesw sw
    es ew nesw nw   ns   ns
    ns .  ns   es   nw   ns
    ne sw ns   ns   .    ns
    .  ne nw   ne   ew   nw
  nodes: |
    . o o . o .
    . o . . . o
    o . . o . .
    . . . . o .
    . o . . . .
    . . o o . .
meta:
  difficulty: hard
  effort: 6528
---
format: 1
genre: nodeloop
id: nodeloop-hard-2
title: Hard 2
grid: |
  # . . # . . .
  # . . . . . .
  # . # . . . .
  . . . . # . #
  . . . . . . .
  . . . . . . .
  . . # . . . .
top: . . . . . . 2
bottom: . 3 1 . . . .
left: . . . . 1 3 3
solution:
  lines: |
    .  es   sw .    es ew   sw
    .  ns   ne sw   ne sw   ns
    .  ns   .  ne   ew nesw nw
    es nesw ew sw   .  ns   .
    ns ne   ew nesw ew nesw sw
    ns es   ew nesw ew nw   ns
    ne nw   .  ne   ew ew   nw
  nodes: |
    . o . . o . .
    . . o . . o .
    . . . o . . o
    . . . o . . .
    . o . . . . .
    . o . . o o .
    o . . o . . o
meta:
  difficulty: hard
  effort: 6871
---
format: 1
genre: nodeloop
id: nodeloop-expert-1
title: Expert 1
grid: |
  . . # . . . #
  . . . . . . .
  . . # . # . .
  . # . . . . #
  . . . . . . .
  . . . . . . .
  . . . # . . .
bottom: . 2 . 2 1 . 3
left: . 3 . . . . 3
right: 2 . 4 2 3 . .
solution:
  lines: |
    es sw   .    es   ew   sw   .
    ne nesw ew   nesw ew   nesw sw
    es nw   .    ns   .    ne   nw
    ns .    es   nw   es   sw   .
    ne ew   nesw ew   nesw nesw sw
    es ew   nesw ew   nesw nw   ns
    ne ew   nw   .    ne   ew   nw
  nodes: |
    . o . . . o .
    o . o . . . o
    . o . o . o o
    . . o . . o .
    o . . o . . o
    o . . . . o .
    o . o . o . .
meta:
  difficulty: expert
  effort: 10483
---
format: 1
genre: nodeloop
id: nodeloop-expert-2
title: Expert 2
grid: |
  . . # . . . . #
  . . . . . . . .
  . . . . . . . .
  . . . # # . . .
  . # . . . . . .
  . . . . # . . .
  . . . . . # . .
  . . # . . # . .
top: 2 3 3 4 1 3 . .
bottom: . . . . . 3 . 5
left: 2 3 4 3 3 2 1 .
right: 2 3 4 3 . 2 . 5
solution:
  lines: |
    es sw   .    es   ew ew   sw   .
    ne nesw ew   nesw ew ew   nesw sw
    es nesw sw   ne   ew ew   nesw nw
    ns ne   nw   .    .  es   nesw sw
    ns .    es   ew   ew nesw nesw nw
    ns es   nesw sw   .  ne   nesw sw
    ns ns   ne   nesw sw .    ns   ns
    ne nw   .    ne   nw .    ne   nw
  nodes: |
    . o . . . . o .
    o . . . . o . o
    o . o o . . . o
    . o . . . o . o
    . . o o . . . o
    . . . o . o . .
    . . o . . . . .
    . o . o o . o o
meta:
  difficulty: expert
  effort: 15685
