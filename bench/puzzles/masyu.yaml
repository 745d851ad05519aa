---
format: 1
genre: masyu
id: masyu-10x10-bench-1
grid: |
  . w . . w . . w . .
  w . . . . . b . . .
  . . . b w . . . w .
  w . w w . . . . . .
  . . . . . w w . . w
  b . . . . . w . . .
  . . . . w . . . w .
  . w . w . w . . . .
  . . . . . w . . . .
  . . . . b . . . b .
solution:
  lines: |
    es ew sw es ew ew ew ew sw .
    ns .  ne nw .  .  es ew nw .
    ns es sw es ew sw ns es ew sw
    ns ns ns ns es nw ne nw .  ns
    ne nw ne nw ne ew ew sw .  ns
    es ew ew ew ew ew ew nw es nw
    ns es ew ew ew sw .  .  ns .
    ns ns es ew sw ns .  .  ns .
    ns ne nw .  ns ns .  .  ns .
    ne ew ew ew nw ne ew ew nw .
meta:
  difficulty: expert
  effort: 755
---
format: 1
genre: masyu
id: masyu-10x10-bench-2
grid: |
  . . . . . . . w . .
  . w . w . . . . . .
  . . w w . b . . . w
  . b . . . . . . b .
  . . . . . . . . . .
  . . . . b . w . . w
  . . w . w . . . . .
  . w . . . . w . . .
  w . . w . . w . . w
  . . . w w . . . w .
solution:
  lines: |
    .  es sw .  es sw es ew sw .
    .  ns ne ew nw ns ne sw ne sw
    .  ne ew ew sw ne ew nw .  ns
    .  es ew sw ns es ew ew sw ns
    .  ns es nw ns ns es sw ns ns
    es nw ne ew nw ns ns ne nw ns
    ns es ew ew ew nw ne sw es nw
    ns ns .  .  es ew ew nw ne sw
    ns ns es ew nw es ew sw .  ns
    ne nw ne ew ew nw .  ne ew nw
meta:
  difficulty: expert
  effort: 736
---
format: 1
genre: masyu
id: masyu-10x10-bench-3
grid: |
  . . . . w . . w . .
  . w . b w . . . . .
  b . . . . . w . . w
  . . . . . w . . . .
  . w . w b w . w . w
  . . b . . . . w . .
  . . . . . . . . . .
  . w . . w . . . . .
  . . . . w . . w . w
  . w w . . . w . . .
solution:
  lines: |
    es ew ew ew ew sw es ew sw .
    ne ew sw es ew nw ns .  ne sw
    es ew nw ns es sw ns .  .  ns
    ns .  .  ne nw ns ne sw .  ns
    ne ew ew ew sw ns .  ns .  ns
    es ew sw .  ns ne sw ns es nw
    ne sw ns .  ne sw ne nw ne sw
    .  ns ne ew ew nw .  es sw ns
    es nw .  es ew sw .  ns ns ns
    ne ew ew nw .  ne ew nw ne nw
meta:
  difficulty: hard
  effort: 530
