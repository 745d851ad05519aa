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
---
format: 1
genre: signal-loop
id: signal-loop-medium-1
title: Medium 1
grid: |
  . . . . . . . .
  . b . . . b . .
  . . . . . . . .
  . . . . . . . .
  . . w b . . . .
  . . . . . . w .
  . . . b . . . .
  . . . . . . . .
solution:
  lines: |
    es ew ew ew ew ew ew sw
    ns .  es ew sw .  es nw
    ne sw ne sw ne sw ne sw
    es nw es nw es nw es nw
    ne sw ns .  ne sw ne sw
    es nw ne ew sw ne ew nw
    ns es sw .  ne ew ew sw
    ne nw ne ew ew ew ew nw
meta:
  difficulty: medium
  effort: 588
---
format: 1
genre: signal-loop
id: signal-loop-medium-2
title: Medium 2
grid: |
  . . . b b . . .
  w . . . . . . w
  . . . . . . . .
  . b . . . . b .
  . . w . . . w .
  b b . . w . w .
  . . . . . . . .
  . . . . . . . .
solution:
  lines: |
    es ew sw .  .  es ew sw
    ns es nw es sw ne sw ns
    ns ne sw ns ns es nw ns
    ns .  ne nw ne nw .  ns
    ne ew ew ew sw es ew nw
    .  .  es sw ns ne ew sw
    es ew nw ne nw es sw ns
    ne ew ew ew ew nw ne nw
meta:
  difficulty: medium
  effort: 498
---
format: 1
genre: signal-loop
id: signal-loop-hard-1
title: Hard 1
grid: |
  . . . . . . .
  . . b . . . .
  . . . . b . .
  . . . . . . b
  . . . w . . b
  . b . w . . .
  . . . . . . .
solution:
  lines: |
    es ew ew ew ew ew sw
    ne sw .  es ew sw ns
    es nw es nw .  ne nw
    ne sw ne ew ew sw .
    es nw es ew ew nw .
    ns .  ne ew ew ew sw
    ne ew ew ew ew ew nw
meta:
  difficulty: hard
  effort: 1723
---
format: 1
genre: signal-loop
id: signal-loop-hard-2
title: Hard 2
grid: |
  . . . . . b . . .
  . . . . . . . b .
  b . w . . . . . .
  . w . w . w w w .
  . . w . . . . . .
  . . . . . w . . .
  . w . . . . . . .
  . . . b . . b . .
  . . . . . . . . .
solution:
  lines: |
    es ew sw es sw .  es ew sw
    ne sw ne nw ne ew nw .  ns
    .  ne ew sw es ew ew ew nw
    es ew sw ns ne ew ew ew sw
    ne sw ns ne sw es ew ew nw
    es nw ne sw ns ns es ew sw
    ne ew sw ne nw ne nw es nw
    es ew nw .  es sw .  ne sw
    ne ew ew ew nw ne ew ew nw
meta:
  difficulty: hard
  effort: 6527
---
format: 1
genre: signal-loop
id: signal-loop-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . . b . . . . . w
  . . . . . . . . .
  . . . . . . . b .
  . . . . b . . . .
  . w . . . . . . .
  . . w . w . . . b
  . w w . . . . . .
  . . . . . b . . .
solution:
  lines: |
    es ew ew sw es ew ew ew sw
    ne sw .  ne nw es ew sw ns
    es nw es sw es nw es nw ns
    ns es nw ne nw es nw .  ns
    ns ns es sw .  ns es sw ns
    ns ns ns ne ew nw ns ne nw
    ns ns ns es ew sw ne sw .
    ns ns ns ne sw ne sw ne sw
    ne nw ne ew nw .  ne ew nw
meta:
  difficulty: expert
  effort: 10442
---
format: 1
genre: signal-loop
id: signal-loop-expert-2
title: Expert 2
grid: |
  . . . . w . . . . b
  . . . . . . . . . .
  . . w . . . w w . .
  . . w . w . . . . .
  . . w . . . . . . .
  . w w . . b w . . w
  . . . w . . . . . .
  . . b . w . . . . .
  . . . w . . . . w .
  . . . . . . . b . .
solution:
  lines: |
    es sw es ew ew ew ew ew sw .
    ns ne nw es ew sw es sw ne sw
    ns es ew nw es nw ns ns es nw
    ns ne ew sw ns es nw ns ne sw
    ne ew ew nw ns ne sw ne sw ns
    es ew ew ew nw .  ns es nw ns
    ns es ew ew ew sw ns ne sw ns
    ns ns .  es ew nw ne sw ns ns
    ns ne sw ns es sw es nw ns ns
    ne ew nw ne nw ne nw .  ne nw
meta:
  difficulty: expert
  effort: 20998
