format: 1
genre: masyu
id: masyu-example
title: Example
grid: |
  . b . b .
  . . . . .
  . . . . .
  w . . . .
  . w . . b
solution:
  lines: |
    .  es ew sw .
    .  ns .  ns .
    es nw .  ne sw
    ns .  .  .  ns
    ne ew ew ew nw
meta:
  difficulty: easy
  effort: 154
---
format: 1
genre: masyu
id: masyu-easy-1
title: Easy 1
grid: |
  . . . b . b
  w w . . . .
  w . w . . .
  . . . . . w
  . . . . w .
  . . b . . .
solution:
  lines: |
    es sw .  es ew sw
    ns ns .  ns .  ns
    ns ne ew nw .  ns
    ne sw es sw .  ns
    es nw ns ne ew nw
    ne ew nw .  .  .
meta:
  difficulty: easy
  effort: 476
---
format: 1
genre: masyu
id: masyu-easy-2
title: Easy 2
grid: |
  . . . . . . .
  . w . w w . .
  . . . . w . b
  w . . . . . .
  . . . . w w w
  b . w . . . .
  . . . . . w .
solution:
  lines: |
    .  es sw .  .  es sw
    .  ns ne ew ew nw ns
    es nw .  es ew ew nw
    ns .  .  ne sw es sw
    ns .  .  .  ns ns ns
    ne ew ew sw ne nw ns
    .  .  .  ne ew ew nw
meta:
  difficulty: easy
  effort: 546
---
format: 1
genre: masyu
id: masyu-medium-1
title: Medium 1
grid: |
  . . . . . . .
  . . w w . w .
  w . . . . w .
  . b w . . w .
  . w . . . w .
  w . w . . w .
  . w . . . w .
solution:
  lines: |
    .  es sw es sw .  .
    es nw ns ns ne ew sw
    ns .  ne nw es ew nw
    ns es ew sw ne ew sw
    ns ns .  ne ew ew nw
    ns ne ew ew ew ew sw
    ne ew ew ew ew ew nw
meta:
  difficulty: medium
  effort: 1047
---
format: 1
genre: masyu
id: masyu-medium-2
title: Medium 2
grid: |
  . . . w . . .
  . . w . b . .
  w . . . . . .
  . . w . . . .
  . . w . . w .
  . . w . . . .
  . . . . b w .
solution:
  lines: |
    .  .  es ew ew ew sw
    es sw ns .  es ew nw
    ns ns ne sw ns .  .
    ns ne ew nw ne sw .
    ns es ew ew sw ns .
    ns ne ew sw ns ne sw
    ne ew ew nw ne ew nw
meta:
  difficulty: medium
  effort: 2809
---
format: 1
genre: masyu
id: masyu-hard-1
title: Hard 1
grid: |
  . . . w . . . .
  . w . . . . w .
  . . . . . . . .
  . . b b . b . w
  . w . . . . . .
  . . . . w . . b
  . w . w w w . .
  . w . . . . . .
solution:
  lines: |
    es ew ew ew sw es sw .
    ne ew sw es nw ns ns .
    .  .  ns ns .  ns ne sw
    es ew nw ne ew nw .  ns
    ne ew sw es sw .  .  ns
    .  .  ns ns ns es ew nw
    es ew nw ns ns ns .  .
    ne ew ew nw ne nw .  .
meta:
  difficulty: hard
  effort: 4295
---
format: 1
genre: masyu
id: masyu-hard-2
title: Hard 2
grid: |
  . . b . . . w .
  w . . b . . . .
  . . . . . w w .
  . . . b . w . .
  b . w . . . . w
  . . . . . w . .
  w w . . . . . .
  . . . . w . . b
solution:
  lines: |
    es sw es ew ew ew ew sw
    ns ns ns es ew sw es nw
    ns ne nw ns .  ns ns .
    ne ew ew nw .  ns ne sw
    es ew ew sw .  ne sw ns
    ns es sw ne ew ew nw ns
    ns ns ne sw .  .  .  ns
    ne nw .  ne ew ew ew nw
meta:
  difficulty: hard
  effort: 5328
---
format: 1
genre: masyu
id: masyu-expert-1
title: Expert 1
grid: |
  b . . . w w . . .
  . . . . . . . . .
  . w b w . . . . .
  . . . . . . w . w
  . . . . w . w w .
  . . . . . . . . .
  . w w w . . w . .
  . . . . . . . . .
  . . w . . . w . .
solution:
  lines: |
    es ew sw es ew ew sw .  .
    ns es nw ne sw es nw .  .
    ns ns es ew nw ne sw es sw
    ns ns ns .  es sw ns ns ns
    ns ns ns .  ns ns ns ns ns
    ns ns ns es nw ns ne nw ns
    ns ns ns ns .  ne ew sw ns
    ns ne nw ns .  es ew nw ns
    ne ew ew nw .  ne ew ew nw
meta:
  difficulty: expert
  effort: 19843
---
format: 1
genre: masyu
id: masyu-expert-2
title: Expert 2
grid: |
  . . . . . . . . b .
  . . w w . . . . . .
  . . . . . . w . . .
  . w w . w w w . . .
  . w . w . . . . w w
  . . w . . . . . . .
  . w . . . . . w . .
  . . . . . b . . w .
  . w . . . . . w . .
  . . b . . w . . w .
solution:
  lines: |
    es sw .  .  es ew ew ew sw .
    ns ne ew ew nw es sw .  ns .
    ns es sw es sw ns ns .  ne sw
    ns ns ns ns ns ns ns es sw ns
    ns ns ns ns ne nw ne nw ns ns
    ne nw ns ne sw es sw .  ne nw
    es ew nw es nw ns ne ew sw .
    ns es sw ne ew nw es sw ns .
    ns ns ns .  .  .  ns ns ne sw
    ne nw ne ew ew ew nw ne ew nw
meta:
  difficulty: expert
  effort: 23489
