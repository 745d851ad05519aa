format: 1
genre: antisignal-loop
id: antisignal-loop-example
title: Example
grid: |
  . . . . .
  . . . . .
  . b b . .
  b . . w .
  . . . . .
solution:
  lines: |
    es ew ew ew sw
    ns es ew sw ns
    ne nw es nw ns
    es ew nw .  ns
    ne ew ew ew nw
meta:
  difficulty: easy
  effort: 152
---
format: 1
genre: antisignal-loop
id: antisignal-loop-easy-1
title: Easy 1
grid: |
  w . . b . .
  . . b . . .
  . b . . . .
  w . . . . .
  . . b . . .
  . . b . . .
solution:
  lines: |
    .  es ew sw es sw
    es nw es nw ns ns
    ne sw ns es nw ns
    .  ns ne nw es nw
    es nw es sw ne sw
    ne ew nw ne ew nw
meta:
  difficulty: easy
  effort: 212
---
format: 1
genre: antisignal-loop
id: antisignal-loop-easy-2
title: Easy 2
grid: |
  w . b . . . .
  . . . . b . .
  . . b b b . .
  . . . w b b .
  . w . b b b .
  . . . . . . .
  . . . . . . .
solution:
  lines: |
    .  es sw es ew ew sw
    es nw ns ns es sw ns
    ns es nw ne nw ns ns
    ns ne sw .  es nw ns
    ns .  ne sw ne sw ns
    ns es sw ne ew nw ns
    ne nw ne ew ew ew nw
meta:
  difficulty: easy
  effort: 379
