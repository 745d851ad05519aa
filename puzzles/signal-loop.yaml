format: 1
genre: signal-loop
id: signal-loop-example
title: Example
grid: |
  . . . w .
  . . . w .
  . . b . .
  . . . . .
  . . . . .
solution:
  lines: |
    es ew ew ew sw
    ns es ew ew nw
    ns ns .  es sw
    ns ne ew nw ns
    ne ew ew ew nw
meta:
  difficulty: easy
  effort: 136
---
format: 1
genre: signal-loop
id: signal-loop-easy-1
title: Easy 1
grid: |
  . w . . . .
  . w . . . .
  . . b . . w
  . . . w . .
  . . . . . .
  b . . . . .
solution:
  lines: |
    es ew ew ew ew sw
    ne ew ew ew sw ns
    es sw .  es nw ns
    ns ne sw ns es nw
    ne sw ne nw ne sw
    .  ne ew ew ew nw
meta:
  difficulty: easy
  effort: 200
---
format: 1
genre: signal-loop
id: signal-loop-easy-2
title: Easy 2
grid: |
  . . . w . . .
  . b . . . w .
  . . . . . . w
  . . . . . . .
  b . . b . . w
  . . . . . . .
  . . . . w . .
solution:
  lines: |
    es ew ew ew sw es sw
    ns .  es sw ns ns ns
    ns es nw ns ns ns ns
    ne nw es nw ns ns ns
    .  es nw .  ns ns ns
    es nw es sw ne nw ns
    ne ew nw ne ew ew nw
meta:
  difficulty: easy
  effort: 153
---
format: 1
genre: signal-loop
id: signal-loop-medium-1
title: Medium 1
grid: |
  . w . . . . .
  . . . w . b .
  . . . . . . w
  . . . b . . .
  . b . . . . .
  . . . . w . .
  . . . . . . .
solution:
  lines: |
    es ew ew sw es ew sw
    ns es sw ns ns .  ns
    ns ns ne nw ne sw ns
    ns ne sw .  es nw ns
    ns .  ne sw ne sw ns
    ns es sw ne ew nw ns
    ne nw ne ew ew ew nw
meta:
  difficulty: medium
  effort: 534
---
format: 1
genre: signal-loop
id: signal-loop-medium-2
title: Medium 2
grid: |
  b . . . . b . .
  . . . . . . . .
  . b b b w . . .
  . . . . . . w .
  b . . . . . . .
  . . . . . . . .
  . . . w . w . .
  . . . . . w . .
solution:
  lines: |
    .  es sw es sw .  es sw
    es nw ne nw ns es nw ns
    ns .  .  .  ns ne sw ns
    ne sw es sw ne sw ns ns
    .  ns ns ne sw ne nw ns
    es nw ne sw ne ew sw ns
    ns es sw ns es ew nw ns
    ne nw ne nw ne ew ew nw
meta:
  difficulty: medium
  effort: 1044
---
format: 1
genre: signal-loop
id: signal-loop-hard-1
title: Hard 1
grid: |
  . . b . . . . .
  . . . w . . b .
  . . w w . w . w
  . . . . . . . .
  . . . w w . . .
  b w . w . . . w
  . . . . b . w .
  . . . . . . b b
solution:
  lines: |
    es sw .  es sw es ew sw
    ns ne sw ns ne nw .  ns
    ne sw ns ns es ew sw ns
    es nw ne nw ne sw ne nw
    ne sw es ew ew nw es sw
    .  ns ne ew ew ew nw ns
    es nw es sw .  es ew nw
    ne ew nw ne ew nw .  .
meta:
  difficulty: hard
  effort: 928
---
format: 1
genre: signal-loop
id: signal-loop-hard-2
title: Hard 2
grid: |
  . . . . . . . . .
  . . . b w . . . .
  . . b . . b b . .
  b . . . b . w . .
  . . w . . w . . .
  . . . . . w . . .
  . . w w . . b . .
  . . . . . . . . .
  . . . . . . . . .
solution:
  lines: |
    es sw es ew sw es ew ew sw
    ns ne nw .  ns ne ew sw ns
    ne sw .  es nw .  .  ns ns
    .  ne sw ns .  es ew nw ns
    es sw ns ne sw ns es ew nw
    ns ns ns es nw ns ne ew sw
    ns ns ns ns es nw .  es nw
    ns ne nw ne nw es sw ne sw
    ne ew ew ew ew nw ne ew nw
meta:
  difficulty: hard
  effort: 1476
---
format: 1
genre: signal-loop
id: signal-loop-expert-1
title: Expert 1
grid: |
  b . . . . . . . .
  . . . . w . w w .
  w . w . . . . . .
  w . . . . w . w .
  . . . . b . w w .
  . . . . . . . . .
  w . . b . . w . .
  . . w . w . . w .
  . . . . . . . w .
solution:
  lines: |
    .  es sw es sw es sw es sw
    es nw ne nw ns ns ns ns ns
    ns es ew sw ne nw ne nw ns
    ns ne sw ne ew ew ew ew nw
    ne sw ne sw .  es ew ew sw
    es nw es nw es nw es sw ns
    ns es nw .  ne sw ns ne nw
    ns ne ew ew ew nw ne ew sw
    ne ew ew ew ew ew ew ew nw
meta:
  difficulty: expert
  effort: 9240
---
format: 1
genre: signal-loop
id: signal-loop-expert-2
title: Expert 2
grid: |
  . . w w . . . . . .
  . . . . . . . w b .
  . w . w . . . . b .
  . w . . . b . . w .
  . . . . . . . w . .
  w . w . w . . . . w
  . . w . . . . w . .
  . . w . . w . w . .
  . . . . . . . w . w
  . . b . w . . . . .
solution:
  lines: |
    es ew ew ew ew ew sw es ew sw
    ne ew sw es sw es nw ns .  ns
    es ew nw ns ne nw es nw .  ns
    ne ew sw ne sw .  ns es ew nw
    es sw ne sw ns es nw ns es sw
    ns ne ew nw ns ns es nw ns ns
    ne ew ew sw ne nw ne ew nw ns
    es ew ew nw es ew ew ew sw ns
    ns es ew sw ne sw es ew nw ns
    ne nw .  ne ew nw ne ew ew nw
meta:
  difficulty: expert
  effort: 18857
