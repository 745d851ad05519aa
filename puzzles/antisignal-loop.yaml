format: 1
genre: antisignal-loop
id: antisignal-loop-example
title: Example
grid: |
  . . w . .
  . . . . .
  . . . . .
  b b . . b
  . . . . .
solution:
  lines: |
    es sw .  es sw
    ns ne ew nw ns
    ne sw es ew nw
    es nw ne ew sw
    ne ew ew ew nw
meta:
  difficulty: easy
  effort: 76
---
format: 1
genre: antisignal-loop
id: antisignal-loop-easy-1
title: Easy 1
grid: |
  . . . w . .
  . w b b . .
  . . b . b .
  . . . . b .
  . . w . . .
  w . . . b .
solution:
  lines: |
    es ew sw .  es sw
    ns .  ne sw ns ns
    ne ew sw ne nw ns
    es ew nw es sw ns
    ne sw .  ns ns ns
    .  ne ew nw ne nw
meta:
  difficulty: easy
  effort: 177
---
format: 1
genre: antisignal-loop
id: antisignal-loop-easy-2
title: Easy 2
grid: |
  . . . . b . w
  . w . . . . .
  . . b b . . .
  . . . b . b w
  b b b . . . .
  . . b . . . .
  . . . . . . .
solution:
  lines: |
    es ew ew sw es sw .
    ns .  es nw ns ne sw
    ns es nw es nw es nw
    ns ne ew nw es nw .
    ne sw es ew nw es sw
    es nw ne ew ew nw ns
    ne ew ew ew ew ew nw
meta:
  difficulty: easy
  effort: 418
---
format: 1
genre: antisignal-loop
id: antisignal-loop-medium-1
title: Medium 1
grid: |
  . . w . . . .
  . b . b . b .
  . b . b b . .
  . . . b b b .
  . . b b . b .
  . . . b b . b
  w w . . . . .
solution:
  lines: |
    es sw .  es ew ew sw
    ns ne ew nw es sw ns
    ns es sw es nw ns ns
    ns ns ne nw es nw ns
    ns ns es sw ns es nw
    ne nw ns ne nw ne sw
    .  .  ne ew ew ew nw
meta:
  difficulty: medium
  effort: 1350
---
format: 1
genre: antisignal-loop
id: antisignal-loop-medium-2
title: Medium 2
grid: |
  . . . . . . b .
  . w . . . . . .
  . . w . . . . .
  w b . b . . . .
  . b . . . b . b
  . . w . b . b b
  . . . . b . . .
  . . . . . . . .
solution:
  lines: |
    es ew sw es ew sw es sw
    ns .  ne nw es nw ns ns
    ne sw .  es nw es nw ns
    .  ne sw ne ew nw es nw
    es sw ne ew ew sw ne sw
    ns ns .  es sw ns es nw
    ns ne ew nw ne nw ne sw
    ne ew ew ew ew ew ew nw
meta:
  difficulty: medium
  effort: 1034
---
format: 1
genre: antisignal-loop
id: antisignal-loop-hard-1
title: Hard 1
grid: |
  . . . . . w . .
  . . . . . . . .
  . . b w w . . .
  . . . . . . . b
  b . . b b . . .
  . . . b . b . b
  . . b . . . . .
  . . . b . w . .
solution:
  lines: |
    es ew ew ew sw .  es sw
    ns es ew ew nw es nw ns
    ns ne sw .  .  ns es nw
    ne sw ns es sw ns ne sw
    es nw ne nw ne nw es nw
    ns es ew sw es sw ne sw
    ns ne sw ns ns ne sw ns
    ne ew nw ne nw .  ne nw
meta:
  difficulty: hard
  effort: 2614
---
format: 1
genre: antisignal-loop
id: antisignal-loop-hard-2
title: Hard 2
grid: |
  w . . . . . . . .
  . . . . b . b . .
  . . w . b b . . b
  w b . . . . b b b
  . b . w b . . . b
  . . b . . . . . .
  . . . . . b . . .
  . b . . . b . . .
  . b . . b . b . w
solution:
  lines: |
    .  es sw es ew ew ew ew sw
    es nw ne nw es ew sw es nw
    ne sw .  es nw es nw ne sw
    .  ne sw ne sw ne sw es nw
    es sw ns .  ne sw ns ne sw
    ns ns ne ew sw ns ne ew nw
    ns ne ew ew nw ne ew ew sw
    ns es sw es sw es sw es nw
    ne nw ne nw ne nw ne nw .
meta:
  difficulty: hard
  effort: 4186
---
format: 1
genre: antisignal-loop
id: antisignal-loop-expert-1
title: Expert 1
grid: |
  . . . . . w . . .
  . b . b . w b . .
  . b . b b . . b .
  b . . b . . . . .
  . . w . . w b b .
  . b . . . . b . .
  . . . . . . b . .
  . . . . . . . . .
  . . w . . . . . .
solution:
  lines: |
    es ew ew ew sw .  es ew sw
    ns es ew sw ns .  ne sw ns
    ne nw es nw ne ew ew nw ns
    es sw ne sw es ew ew sw ns
    ns ns .  ne nw .  es nw ns
    ns ne ew sw es sw ne sw ns
    ns es sw ne nw ne sw ns ns
    ns ns ne sw es sw ne nw ns
    ne nw .  ne nw ne ew ew nw
meta:
  difficulty: expert
  effort: 8759
---
format: 1
genre: antisignal-loop
id: antisignal-loop-expert-2
title: Expert 2
grid: |
  . b . . w . . . . b
  . . . b b b . . w .
  b . . . . b b b . .
  b . b . . . . b b .
  . b b . b b b b w .
  . b . b b . b b . b
  . b b b b w . . . .
  . . b b b . . b . .
  . . b . . . . . . b
  . b . . . . b . . .
solution:
  lines: |
    es sw es sw .  es ew ew ew sw
    ns ne nw ne sw ne ew sw .  ns
    ne ew ew sw ns es sw ne sw ns
    es ew sw ns ns ns ns es nw ns
    ns es nw ns ne nw ne nw .  ns
    ns ne ew nw es ew sw es ew nw
    ns es sw es nw .  ns ne ew sw
    ns ns ne nw es ew nw es ew nw
    ns ns es ew nw es sw ne ew sw
    ne nw ne ew ew nw ne ew ew nw
meta:
  difficulty: expert
  effort: 15259
