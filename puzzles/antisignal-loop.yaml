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
---
format: 1
genre: antisignal-loop
id: antisignal-loop-medium-1
title: Medium 1
grid: |
  w . . w . . .
  . . b . b w .
  . b . b b . .
  . . . b . . w
  . . b b w . .
  . b b b . . .
  . . . . . . .
solution:
  lines: |
    .  es sw .  es ew sw
    es nw ne ew nw .  ns
    ns es sw es sw es nw
    ns ns ne nw ne nw .
    ns ns es sw .  es sw
    ns ne nw ne ew nw ns
    ne ew ew ew ew ew nw
meta:
  difficulty: medium
  effort: 731
---
format: 1
genre: antisignal-loop
id: antisignal-loop-medium-2
title: Medium 2
grid: |
  . . . . b . .
  . . . . . . .
  . b . . . b b
  . . b . b . b
  . . b w b . .
  . w . . . w .
  . . . . . . .
solution:
  lines: |
    es sw es sw es ew sw
    ns ne nw ne nw es nw
    ns es sw es sw ne sw
    ns ns ne nw ne ew nw
    ns ne sw .  es ew sw
    ns .  ne ew nw .  ns
    ne ew ew ew ew ew nw
meta:
  difficulty: medium
  effort: 1221
---
format: 1
genre: antisignal-loop
id: antisignal-loop-hard-1
title: Hard 1
grid: |
  w . . . . . . .
  . . . . . b . b
  . . . . . b b .
  . . b b b . . .
  w . b b . . . .
  . . w . b . b b
  . . . w b . . .
  . . . . . . . .
solution:
  lines: |
    .  es ew ew ew ew ew sw
    es nw es ew ew sw es nw
    ns es nw es ew nw ne sw
    ne nw es nw es ew ew nw
    .  es nw es nw es ew sw
    es nw .  ne sw ns es nw
    ns es sw .  ne nw ne sw
    ne nw ne ew ew ew ew nw
meta:
  difficulty: hard
  effort: 1268
---
format: 1
genre: antisignal-loop
id: antisignal-loop-hard-2
title: Hard 2
grid: |
  . . . . . . . .
  . . . . w . . .
  . . b b . . . w
  . b . w . . . .
  . b . . w . w .
  . . . . . . . .
  . w . . . . . .
  . . . . . b . .
solution:
  lines: |
    es ew ew ew ew ew ew sw
    ns es ew sw .  es ew nw
    ns ne sw ne sw ne sw .
    ns es nw .  ne sw ne sw
    ne nw es sw .  ns .  ns
    es ew nw ne ew nw es nw
    ns .  es sw es sw ne sw
    ne ew nw ne nw ne ew nw
meta:
  difficulty: hard
  effort: 1194
---
format: 1
genre: antisignal-loop
id: antisignal-loop-expert-1
title: Expert 1
grid: |
  . . . . b . . b .
  b . . . . . b . .
  . . . . . . b . .
  . . b . . w b b .
  . . b . . b . . .
  b b . . b . b b .
  . w . . w . . . .
  . . . . . . . . .
  . . . b . . . b .
solution:
  lines: |
    es ew ew sw es ew sw es sw
    ne ew sw ns ns es nw ns ns
    es sw ns ns ns ne sw ns ns
    ns ne nw ns ns .  ne nw ns
    ne sw es nw ns es ew sw ns
    es nw ns es nw ns es nw ns
    ns .  ne nw .  ns ne sw ns
    ns es sw es sw ne sw ns ns
    ne nw ne nw ne ew nw ne nw
meta:
  difficulty: expert
  effort: 7388
---
format: 1
genre: antisignal-loop
id: antisignal-loop-expert-2
title: Expert 2
grid: |
  . . . . . b . . . .
  b . . . b . b . . .
  . . b b . b . w . .
  . . . b . b . w . .
  . w . . . . . b . .
  . . . . . b . . . b
  . . . . w b b . . .
  . . . . b . . . . .
  . . w . . . . . . .
  . . . . . . w . . .
solution:
  lines: |
    es ew ew ew ew sw es ew ew sw
    ne ew ew ew sw ns ne ew sw ns
    es sw es sw ns ne sw .  ns ns
    ns ne nw ne nw es nw .  ns ns
    ns .  es ew sw ne sw es nw ns
    ne sw ne sw ne sw ns ns es nw
    es nw es nw .  ne nw ns ne sw
    ne sw ne sw es ew ew nw es nw
    es nw .  ne nw es ew sw ne sw
    ne ew ew ew ew nw .  ne ew nw
meta:
  difficulty: expert
  effort: 49856
