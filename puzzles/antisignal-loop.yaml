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
  effort: 114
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
  effort: 137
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
  effort: 243
---
format: 1
genre: antisignal-loop
id: antisignal-loop-medium-1
title: Medium 1
grid: |
  . . . . w . .
  . . . . w . .
  . w . . . . .
  . . . . . . .
  . . . . w . .
  . . b . . . .
  . . w . . . .
solution:
  lines: |
    es sw es sw .  es sw
    ns ne nw ns .  ns ns
    ns .  es nw es nw ns
    ne sw ne ew nw es nw
    es nw es sw .  ne sw
    ns es nw ns es sw ns
    ne nw .  ne nw ne nw
meta:
  difficulty: medium
  effort: 274
---
format: 1
genre: antisignal-loop
id: antisignal-loop-medium-2
title: Medium 2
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
  difficulty: medium
  effort: 285
---
format: 1
genre: antisignal-loop
id: antisignal-loop-hard-1
title: Hard 1
grid: |
  . . . . . w . .
  . b b . . . b .
  . . b . . . b .
  . . . w . . . .
  b . . b b b . .
  . b . . b . . .
  . w . . b b . .
  . . b . . w . .
solution:
  lines: |
    es ew sw es sw .  es sw
    ns es nw ns ne ew nw ns
    ns ns es nw es ew sw ns
    ns ne nw .  ne sw ns ns
    ne sw es sw es nw ns ns
    es nw ns ns ne sw ns ns
    ns .  ns ns es nw ns ns
    ne ew nw ne nw .  ne nw
meta:
  difficulty: hard
  effort: 413
---
format: 1
genre: antisignal-loop
id: antisignal-loop-hard-2
title: Hard 2
grid: |
  . . b . . w . . w
  . . b . . . . . .
  b . . . . . . . .
  . w . b . . b . .
  . . b b b b . . .
  b . w b . w b . .
  . . . . . b . . b
  . b b b b . b . .
  . . b . . . . . .
solution:
  lines: |
    es ew sw es sw .  es sw .
    ne sw ne nw ne ew nw ne sw
    es nw es ew ew ew ew sw ns
    ns .  ns es ew sw es nw ns
    ne sw ne nw es nw ne sw ns
    es nw .  es nw .  es nw ns
    ns es ew nw es sw ns es nw
    ns ne sw es nw ne nw ne sw
    ne ew nw ne ew ew ew ew nw
meta:
  difficulty: hard
  effort: 589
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
  effort: 646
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
  effort: 979
