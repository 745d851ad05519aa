format: 1
genre: masyu
id: masyu-example
title: Example
grid: |
  . w . w .
  . . . w .
  . w . w .
  . w . . .
  . b . w .
solution:
  lines: |
    es ew ew ew sw
    ne sw es ew nw
    .  ns ne ew sw
    .  ns .  .  ns
    .  ne ew ew nw
meta:
  difficulty: easy
  effort: 152
---
format: 1
genre: masyu
id: masyu-easy-1
title: Easy 1
grid: |
  . . . b w .
  . w . w . .
  . . w . . .
  . . . . . w
  . w . . . w
  . . b . . .
solution:
  lines: |
    es sw .  es ew sw
    ns ns .  ns es nw
    ns ne ew nw ne sw
    ns es sw .  .  ns
    ns ns ns .  .  ns
    ne nw ne ew ew nw
meta:
  difficulty: easy
  effort: 791
---
format: 1
genre: masyu
id: masyu-easy-2
title: Easy 2
grid: |
  . . . . . w .
  . w . . . b .
  . w . . . . .
  . w b b w b .
  . . . . . w .
  . w . . . w .
  . b . . . . .
solution:
  lines: |
    .  .  es ew ew ew sw
    es ew nw es ew sw ns
    ne ew ew nw .  ns ns
    es ew sw es ew nw ns
    ne sw ns ns es ew nw
    .  ns ne nw ne ew sw
    .  ne ew ew ew ew nw
meta:
  difficulty: easy
  effort: 1165
---
format: 1
genre: masyu
id: masyu-medium-1
title: Medium 1
grid: |
  . . w w . . .
  . . . . . w .
  w . . w w . .
  w . w . . . .
  . . w . w . w
  . w . . . . .
  . . . . b . .
solution:
  lines: |
    .  es ew ew sw .  .
    es nw .  .  ne ew sw
    ns .  es ew ew sw ns
    ns .  ns es sw ns ns
    ne sw ns ns ns ns ns
    .  ns ne nw ns ne nw
    .  ne ew ew nw .  .
meta:
  difficulty: medium
  effort: 1825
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
  . w . . . . w .
  . . . . . . w .
  w . w w b . . .
  . . . . w w w .
  . w b w . . . .
  . . . w b w . w
  . w . . . . . .
  . b . . . . w .
solution:
  lines: |
    es ew ew ew ew ew ew sw
    ns es ew ew ew ew ew nw
    ns ne ew ew sw es sw .
    ne ew ew sw ns ns ns .
    es ew sw ns ne nw ne sw
    ne sw ns ns es ew sw ns
    .  ns ne nw ns es nw ns
    .  ne ew ew nw ne ew nw
meta:
  difficulty: hard
  effort: 4680
---
format: 1
genre: masyu
id: masyu-hard-2
title: Hard 2
grid: |
  . . . w . . . . .
  . . . w . . w . w
  . b . . w . . w w
  w . . . . . . . .
  . . w . . w . . b
  . . . . w . . . .
  w . b . . . w . w
  . . . . . . w . .
  b . w . . . . . .
solution:
  lines: |
    es sw es ew ew ew ew ew sw
    ns ns ne ew sw es ew sw ns
    ns ne ew sw ns ne sw ns ns
    ns .  es nw ns es nw ne nw
    ne sw ns .  ns ns es ew sw
    es nw ns .  ns ns ne sw ns
    ns .  ne ew nw ne ew nw ns
    ns .  .  es sw es ew ew nw
    ne ew ew nw ne nw .  .  .
meta:
  difficulty: hard
  effort: 5604
---
format: 1
genre: masyu
id: masyu-expert-1
title: Expert 1
grid: |
  . . . w . . . . .
  b . . . . . . . b
  . . . . . w . . .
  . w . w w w . . .
  . . . . . . . w .
  w . . . . w . w .
  w b . w . . . . .
  . w . w . w . w .
  . . . . . . . . .
solution:
  lines: |
    .  .  es ew ew ew sw .  .
    es ew nw .  es sw ne ew sw
    ns .  es sw ns ns .  .  ns
    ne ew nw ns ns ns .  es nw
    es sw .  ne nw ne sw ns .
    ns ns .  .  es ew nw ns .
    ns ne ew ew nw es sw ne sw
    ne ew ew ew sw ns ne ew nw
    .  .  .  .  ne nw .  .  .
meta:
  difficulty: expert
  effort: 7568
---
format: 1
genre: masyu
id: masyu-expert-2
title: Expert 2
grid: |
  . . . b . . . . . .
  . . w . . . . . . w
  w . w b . b w w . .
  . . b . b . w w w .
  w . . . . w . . . .
  . . . w . . . . b .
  . . . . w . w . w .
  . w w . w . . . . .
  . . . . . . . . . w
  . . . . . w w b . .
solution:
  lines: |
    .  es sw es ew sw .  .  es sw
    es nw ns ns .  ne sw es nw ns
    ns .  ns ne ew sw ns ns es nw
    ns .  ne ew sw ns ns ns ns .
    ns .  es sw ns ns ne nw ne sw
    ne sw ns ns ne nw es ew sw ns
    .  ns ns ne ew sw ns .  ns ns
    .  ns ns es ew nw ne sw ns ns
    .  ne nw ne sw .  .  ns ns ns
    .  .  .  .  ne ew ew nw ne nw
meta:
  difficulty: expert
  effort: 6227
