---
format: 1
genre: antisignal-loop
id: antisignal-loop-10x10-bench-1
grid: |
  . b . . . . . b . .
  . . . . . . b . . b
  b . b b b . b b . .
  . . b b . . . b . b
  . . . b b . . . b .
  . . b b b . b b . b
  . . . . b . b b . .
  . b b b . b b b . .
  b . . . . . . . . .
  . . . . . b . . b .
solution:
  lines: |
    es sw es sw es ew sw es ew sw
    ns ne nw ns ns es nw ns es nw
    ne ew sw ne nw ns es nw ne sw
    es ew nw es ew nw ne sw es nw
    ns es ew nw es ew ew nw ne sw
    ns ns es sw ne ew sw es ew nw
    ns ne nw ns es ew nw ne ew sw
    ne sw es nw ns es sw es sw ns
    es nw ne ew nw ns ns ns ns ns
    ne ew ew ew ew nw ne nw ne nw
meta:
  difficulty: hard
  effort: 949

---
format: 1
genre: antisignal-loop
id: antisignal-loop-10x10-bench-2
grid: |
  . . b . . . . . b .
  b . b . b . b . . .
  . . . . b . . . . b
  . . . . b . . . . .
  . . . . b . . b b .
  b b . . b b b . . .
  . b . . b . b b . .
  . . . . b b . b . b
  . b . b . . . . . .
  . b . . . . . . b .
solution:
  lines: |
    es ew sw es ew ew ew sw es sw
    ne sw ne nw es ew sw ne nw ns
    es nw es sw ne sw ne ew ew nw
    ns es nw ne sw ne sw es ew sw
    ns ns es sw ne sw ns ne sw ns
    ne nw ns ns es nw ne ew nw ns
    es sw ns ns ne ew sw es ew nw
    ns ne nw ns es sw ns ne ew sw
    ns es sw ne nw ne nw es sw ns
    ne nw ne ew ew ew ew nw ne nw
meta:
  difficulty: hard
  effort: 596

---
format: 1
genre: antisignal-loop
id: antisignal-loop-10x10-bench-3
grid: |
  . . b b . . . . . .
  . . . . . . b . . b
  . b . b b . b b . .
  b . . b . b b b . b
  . b b . b . . b . .
  b . . . . . . . . .
  . b b . . . . b . .
  b . . b b b . b b .
  . . . . b . . . . .
  . b . . . . b . b .
solution:
  lines: |
    es sw es sw es ew ew ew ew sw
    ns ne nw ns ne ew sw es ew nw
    ne sw es nw es ew nw ne ew sw
    es nw ne sw ns es sw es ew nw
    ne sw es nw ne nw ns ne ew sw
    es nw ne ew ew ew nw es ew nw
    ne sw es ew ew ew sw ne ew sw
    es nw ne sw es sw ns es sw ns
    ns es sw ne nw ns ns ns ns ns
    ne nw ne ew ew nw ne nw ne nw
meta:
  difficulty: hard
  effort: 899
