---
format: 1
genre: signal-loop
id: signal-loop-10x10-bench-1
grid: |
  . . . w . . w . . .
  w . w w . w . w w .
  . . w . . w . . . w
  w . w . w . . . . .
  . . w . . . . w . .
  w . . . . w . . w w
  . w . w . . . . . .
  . . w . . . . . . .
  w . . . . . . w w .
  . w . w . . . w . .
solution:
  lines: |
    es ew ew ew ew ew ew sw es sw
    ns es ew ew ew ew sw ns ns ns
    ns ne ew sw es ew nw ns ns ns
    ns es ew nw ns es sw ne nw ns
    ns ne ew sw ne nw ne ew sw ns
    ns es ew nw es ew ew sw ns ns
    ns ns es ew nw es sw ns ns ns
    ns ns ns es ew nw ne nw ne nw
    ns ne nw ne ew ew ew ew ew sw
    ne ew ew ew ew ew ew ew ew nw
meta:
  difficulty: medium
  effort: 580

---
format: 1
genre: signal-loop
id: signal-loop-10x10-bench-2
grid: |
  . w . . . . . . . .
  . . . w w . . . . .
  . . . . w . . w . .
  w w w w . . w . . .
  . . . . . w . w w .
  . w . . . w . w . .
  . w . . w . w . . .
  . w . . w w . . . w
  . w . . . w . . w .
  . . w . . . w . . .
solution:
  lines: |
    es ew ew sw es ew ew ew ew sw
    ne ew sw ns ns es ew sw es nw
    es sw ns ns ns ne sw ns ne sw
    ns ns ns ns ne sw ns ne ew nw
    ns ne nw ne sw ns ne ew ew sw
    ne ew sw es nw ns es ew sw ns
    es ew nw ne ew nw ns es nw ns
    ne ew sw es ew ew nw ne sw ns
    es ew nw ne ew ew ew sw ns ns
    ne ew ew ew ew ew ew nw ne nw
meta:
  difficulty: expert
  effort: 553

---
format: 1
genre: signal-loop
id: signal-loop-10x10-bench-3
grid: |
  . w . . . . . w . .
  . . . w w w . w . .
  w . w . . w . . . .
  w w . w . . w . . .
  . . . w . . . w . .
  w . . w . . w w . .
  . . . . . . w . . .
  . . w . w . . . . .
  . w w . w . . . . .
  . . w . . . . w . .
solution:
  lines: |
    es ew ew sw es sw es ew ew sw
    ns es sw ns ns ns ne ew sw ns
    ns ns ns ne nw ns es sw ns ns
    ns ns ne ew ew nw ns ne nw ns
    ns ns es ew ew sw ne ew sw ns
    ns ns ne ew sw ne ew ew nw ns
    ns ne ew ew nw es ew ew sw ns
    ne ew ew ew ew nw es sw ns ns
    es ew ew ew ew ew nw ne nw ns
    ne ew ew ew ew ew ew ew ew nw
meta:
  difficulty: hard
  effort: 701
