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
---
format: 1
genre: nodeloop
id: nodeloop-medium-1
title: Medium 1
grid: |
  # . . . .
  . . . . .
  . . . . .
  . # . . .
  . . . # #
top: . . . 2 4
bottom: . . 3 . .
left: . 2 2 3 1
solution:
  lines: |
    .  es   sw   es   sw
    es nesw nesw nesw nw
    ns ne   nesw nesw sw
    ns .    ns   ne   nw
    ne ew   nw   .    .
  nodes: |
    . o o o o
    o . . . o
    . o . . o
    . . o o o
    . . o . .
meta:
  difficulty: medium
  effort: 891
---
format: 1
genre: nodeloop
id: nodeloop-medium-2
title: Medium 2
grid: |
  . . . #
  . . . .
  . . . .
  . . . #
top: 2 . 2 1
bottom: . 0 . .
left: . . 2 1
right: . . . 1
solution:
  lines: |
    es ew sw   .
    ne ew nesw sw
    es ew nesw nw
    ne ew nw   .
  nodes: |
    . . o .
    o . . .
    o . . o
    . . o .
meta:
  difficulty: medium
  effort: 249
---
format: 1
genre: nodeloop
id: nodeloop-hard-1
title: Hard 1
grid: |
  . . # # #
  . . . . .
  # . . . .
  . . . . .
  . . . . #
top: . . 0 1 1
bottom: . . . 1 .
left: . 1 1 2 1
right: 1 . . . 1
solution:
  lines: |
    es sw   .  .    .
    ne nesw ew ew   sw
    .  ne   ew sw   ns
    es ew   ew nesw nw
    ne ew   ew nw   .
  nodes: |
    . o . . .
    o . . . .
    . o . . .
    o . . . o
    . . . o .
meta:
  difficulty: hard
  effort: 1073
---
format: 1
genre: nodeloop
id: nodeloop-hard-2
title: Hard 2
grid: |
  . . . . # . .
  . . . . . . .
  # . . . # . .
  . . . . . . .
  . # # . . . .
  . . . . . . .
  # # . . . . #
top: 2 1 3 . 5 4 .
bottom: . . . . . . 3
left: 5 2 . 3 1 . .
right: . . 3 . . . 3
solution:
  lines: |
    es sw   es   sw   .  es   sw
    ne nesw nesw nesw ew nesw nw
    .  ne   nw   ns   .  ne   sw
    es ew   ew   nesw sw es   nw
    ns .    .    ns   ne nesw sw
    ne ew   sw   ns   es nesw nw
    .  .    ne   nw   ne nw   .
  nodes: |
    . o o o . o o
    o . . . o . .
    . . o . . o o
    o . . . o o .
    . . . . o . .
    . . o . o . o
    . . . o o o .
meta:
  difficulty: hard
  effort: 13692
---
format: 1
genre: nodeloop
id: nodeloop-expert-1
title: Expert 1
grid: |
  . . # # . . . .
  . . . . . . . .
  . . # . . . . #
  . # . . . . . .
  . . . . . # . .
  . . . . . . . .
  . . # . . . . .
  . . . . . . . .
top: . . 2 2 . 5 4 7
bottom: . . . . 4 . . .
left: 5 3 4 . 4 . . .
right: . . . 3 4 5 . .
solution:
  lines: |
    es sw   .  .    es   sw   es   sw
    ne nesw ew ew   nesw nesw nesw nw
    es nw   .  es   nesw nw   ns   .
    ns .    es nesw nesw ew   nesw sw
    ns es   nw ns   ns   .    ns   ns
    ne nesw ew nesw nw   es   nesw nw
    es nw   .  ns   es   nesw nesw sw
    ne ew   ew nw   ne   nw   ne   nw
  nodes: |
    . o . . o o o o
    o . . o . . . o
    . o . o . o o .
    . . o . . o . o
    . o . . o . o o
    o . o . o o . o
    . o . . o . . o
    o . . . . o o o
meta:
  difficulty: expert
  effort: 28325
---
format: 1
genre: nodeloop
id: nodeloop-expert-2
title: Expert 2
grid: |
  . . . . . . . . . #
  . . . . . . . . . .
  # . . # . . # . . .
  . . . . . . . . . .
  . . . . . . # . . #
  . # # . . . . . . .
  . . . # . . # . . .
  . . . . . . . . # .
  . . . . . . . . . .
  . . . # . . . . . #
top: 2 . 3 . . 4 1 4 . 3
bottom: . . . . 4 . . 4 . .
left: 2 . 1 5 . 2 . 2 . 2
right: . 4 . 5 3 2 4 2 . .
solution:
  lines: |
    es ew   ew   ew   ew   sw   es ew   sw   .
    ne sw   es   ew   ew   nesw nw es   nesw sw
    .  ns   ns   .    es   nw   .  ns   ns   ns
    es nesw nw   es   nw   es   ew nesw nesw nw
    ns ne   ew   nesw ew   nw   .  ns   ns   .
    ns .    .    ne   ew   ew   ew nesw nesw sw
    ns es   sw   .    es   sw   .  ne   nw   ns
    ns ns   ns   es   nesw nesw ew sw   .    ns
    ns ne   nesw nw   ns   ne   ew nw   es   nw
    ne ew   nw   .    ne   ew   ew ew   nw   .
  nodes: |
    . . . . . o . . o .
    o . . . . . o o . o
    . . . . . o . . . .
    o . o . o o . . . o
    . o . . o . . o . .
    . . . o . . . . . o
    . . o . o . . o o .
    . . . o . . . o . .
    . o . . . o . . o .
    . . o . o . . . . .
meta:
  difficulty: expert
  effort: 73495
