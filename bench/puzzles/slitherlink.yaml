---
format: 1
genre: slitherlink
id: slitherlink-10x10-bench-1
grid: |
  . 2 . . 2 . 2 . . 1
  2 . . . . . . . 2 2
  . . 2 . 2 1 . . 1 .
  . . . . 2 1 . . . 2
  . 0 0 . 1 1 . . 3 2
  . . . 3 1 2 . . . 1
  1 . 1 . . . . . 0 .
  0 . . 2 . 0 . . 2 .
  1 . . . . . . . 3 .
  . 3 2 . 3 . . 0 . .
solution:
  lines: |
    es ew ew sw es ew sw es ew sw .
    ns es ew nw ns es nw ne sw ns .
    ns ns es ew nw ns .  es nw ne sw
    ns ne nw es ew nw .  ne ew sw ns
    ns .  .  ne ew ew ew ew sw ns ns
    ne sw .  es sw .  es sw ne nw ns
    .  ns .  ns ns es nw ns .  .  ns
    .  ne sw ns ne nw .  ne sw es nw
    .  es nw ne ew sw .  .  ns ns .
    .  ns es ew sw ns .  .  ne nw .
    .  ne nw .  ne nw .  .  .  .  .
meta:
  difficulty: expert
  effort: 809

---
format: 1
genre: slitherlink
id: slitherlink-10x10-bench-2
grid: |
  . . . 1 . . . 2 2 .
  1 0 1 2 1 0 . . 0 1
  . . . . . . . 1 1 1
  . 2 1 . 1 . . 2 . .
  3 . . . 1 3 . . . 3
  . . 2 . 3 1 . . . .
  . 1 . . 1 . . . . .
  2 . . 3 . . 1 0 . .
  3 . . . 1 1 1 . . .
  2 . . 3 . . . . . .
solution:
  lines: |
    .  .  .  .  es ew sw .  es ew sw
    .  .  .  .  ns .  ne ew nw .  ns
    es sw es ew nw .  .  .  .  .  ns
    ns ne nw es ew ew ew ew ew sw ns
    ns es sw ns .  es sw es sw ns ns
    ne nw ns ne sw ns ne nw ns ne nw
    .  .  ne sw ne nw es ew nw .  .
    .  es sw ne sw .  ns .  .  .  .
    es nw ne ew nw .  ns .  .  .  .
    ne sw es sw es sw ns .  .  .  .
    .  ne nw ne nw ne nw .  .  .  .
meta:
  difficulty: hard
  effort: 948

---
format: 1
genre: slitherlink
id: slitherlink-10x10-bench-3
grid: |
  . . . 1 2 . 1 1 . 0
  2 . . 1 1 . 2 . . .
  2 3 . 1 3 . 1 . . .
  1 . . . . . . . 2 1
  . 1 . . 2 1 . . 2 .
  2 . 2 2 . 2 1 . . 1
  1 . . . . . . 3 . .
  2 . . 3 . . . . 0 .
  . . 1 . . . 1 . . 1
  0 . . 1 1 3 2 3 . 3
solution:
  lines: |
    es sw es ew ew sw .  .  .  .  .
    ns ns ne sw .  ne ew ew ew sw .
    ns ns es nw es ew ew ew sw ns .
    ns ne nw .  ne ew sw .  ns ns .
    ns .  .  es ew ew nw .  ns ns .
    ns es ew nw es sw .  es nw ns .
    ns ne ew ew nw ne sw ne sw ns .
    ns .  .  es ew ew nw es nw ne sw
    ne ew sw ne ew sw .  ns .  .  ns
    .  .  ns .  .  ne sw ns es sw ns
    .  .  ne ew ew ew nw ne nw ne nw
meta:
  difficulty: hard
  effort: 1018
