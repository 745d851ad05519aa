format: 1
genre: signal-loop
id: signal-loop-example
title: Example
grid: |
  . . . . .
  w . . . .
  . . . w .
  . . w . .
  . . b . .
solution:
  lines: |
    es ew ew ew sw
    ns es ew ew nw
    ns ne ew ew sw
    ns es ew sw ns
    ne nw .  ne nw
meta:
  difficulty: easy
  effort: 76
---
format: 1
genre: signal-loop
id: signal-loop-easy-1
title: Easy 1
grid: |
  . . . . . b
  . b . . . .
  . . . . . .
  . . . w . .
  w . . . w .
  . . w w . .
solution:
  lines: |
    es ew sw es sw .
    ns .  ne nw ne sw
    ne ew sw es sw ns
    es sw ns ns ne nw
    ns ne nw ne ew sw
    ne ew ew ew ew nw
meta:
  difficulty: easy
  effort: 114
---
format: 1
genre: signal-loop
id: signal-loop-easy-2
title: Easy 2
grid: |
  . . . . . . b
  w w w . . . .
  . . . . . . .
  . . . . w . b
  . w . . . . .
  . . w . . . .
  . . b . w . .
solution:
  lines: |
    es sw es sw es sw .
    ns ns ns ns ns ne sw
    ns ne nw ne nw es nw
    ne ew sw es ew nw .
    es ew nw ne sw es sw
    ns es ew sw ne nw ns
    ne nw .  ne ew ew nw
meta:
  difficulty: easy
  effort: 140
