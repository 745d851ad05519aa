format: 1
genre: masyu
id: masyu-example
title: Example
grid: |
  . b . b .
  . . . . .
  . . . . .
  w . . . .
  . w . . b
solution:
  lines: |
    .  es ew sw .
    .  ns .  ns .
    es nw .  ne sw
    ns .  .  .  ns
    ne ew ew ew nw
meta:
  difficulty: easy
  effort: 154
---
format: 1
genre: masyu
id: masyu-easy-1
title: Easy 1
grid: |
  . . . b . b
  w w . . . .
  w . w . . .
  . . . . . w
  . . . . w .
  . . b . . .
solution:
  lines: |
    es sw .  es ew sw
    ns ns .  ns .  ns
    ns ne ew nw .  ns
    ne sw es sw .  ns
    es nw ns ne ew nw
    ne ew nw .  .  .
meta:
  difficulty: easy
  effort: 476
---
format: 1
genre: masyu
id: masyu-easy-2
title: Easy 2
grid: |
  . . . . . . .
  . w . w w . .
  . . . . w . b
  w . . . . . .
  . . . . w w w
  b . w . . . .
  . . . . . w .
solution:
  lines: |
    .  es sw .  .  es sw
    .  ns ne ew ew nw ns
    es nw .  es ew ew nw
    ns .  .  ne sw es sw
    ns .  .  .  ns ns ns
    ne ew ew sw ne nw ns
    .  .  .  ne ew ew nw
meta:
  difficulty: easy
  effort: 546
