format: 1
genre: linked-signals
id: linked-signals-example
title: Example
grid: |
  . . w . .
  . . ? . .
  . . ? . .
  . . . . .
  . . ? ? ?
solution:
  circles: |
    . . w . .
    . . b . .
    . . b . .
    . . . . .
    . . b b b
  signal: |
    es ew ew ew sw
    ne sw .  es nw
    es nw .  ne sw
    ns es ew ew nw
    ne nw .  .  .
  antisignal: |
    es sw .  es sw
    ns ne sw ns ns
    ne sw ne nw ns
    es nw es sw ns
    ne ew nw ne nw
meta:
  difficulty: easy
  effort: 840
---
format: 1
genre: linked-signals
id: linked-signals-easy-1
title: Easy 1
grid: |
  . . . ? . .
  . ? . ? . .
  b ? . . . .
  ? . . . . .
  . . ? w . .
  . . . . . .
solution:
  circles: |
    . . . w . .
    . w . w . .
    b b . . . .
    b . . . . .
    . . b w . .
    . . . . . .
  signal: |
    es ew ew ew ew sw
    ne ew ew ew sw ns
    .  .  es ew nw ns
    .  es nw es sw ns
    es nw .  ns ns ns
    ne ew ew nw ne nw
  antisignal: |
    es ew sw .  es sw
    ns .  ns .  ns ns
    ne sw ns es nw ns
    es nw ne nw es nw
    ns es sw .  ne sw
    ne nw ne ew ew nw
meta:
  difficulty: easy
  effort: 549
---
format: 1
genre: linked-signals
id: linked-signals-easy-2
title: Easy 2
grid: |
  ? . . . . .
  ? . . w b .
  . . . . . .
  . ? . . w .
  . . . . . .
  . . . . . .
solution:
  circles: |
    b . . . . .
    b . . w b .
    . . . . . .
    . b . . w .
    . . . . . .
    . . . . . .
  signal: |
    .  es sw es ew sw
    .  ns ns ns .  ns
    es nw ns ne sw ns
    ns .  ne sw ns ns
    ns es sw ne nw ns
    ne nw ne ew ew nw
  antisignal: |
    es ew ew ew ew sw
    ne ew sw .  es nw
    es sw ne sw ne sw
    ns ne ew nw .  ns
    ns es sw es sw ns
    ne nw ne nw ne nw
meta:
  difficulty: easy
  effort: 545
---
format: 1
genre: linked-signals
id: linked-signals-medium-1
title: Medium 1
grid: |
  ? . ? . . ?
  . . . . . .
  . . . . . ?
  ? . . ? . .
  . . . ? b .
  . . . . . .
solution:
  circles: |
    b . w . . b
    . . . . . .
    . . . . . w
    w . . w . .
    . . . b b .
    . . . . . .
  signal: |
    .  es ew ew sw .
    es nw es sw ne sw
    ns es nw ne sw ns
    ns ns es ew nw ns
    ns ns ns .  .  ns
    ne nw ne ew ew nw
  antisignal: |
    es sw .  es ew sw
    ns ne sw ns es nw
    ne sw ne nw ns .
    .  ne sw .  ne sw
    es ew nw es sw ns
    ne ew ew nw ne nw
meta:
  difficulty: medium
  effort: 2445
---
format: 1
genre: linked-signals
id: linked-signals-medium-2
title: Medium 2
grid: |
  . . . . . .
  . . . . ? .
  w . ? ? . .
  ? ? ? . . .
  . . . . . .
  . . . ? . .
solution:
  circles: |
    . . . . . .
    . . . . b .
    w . b w . .
    w w b . . .
    . . . . . .
    . . . b . .
  signal: |
    es ew ew ew ew sw
    ns es ew sw .  ns
    ns ns .  ns es nw
    ns ns .  ns ne sw
    ns ne sw ne sw ns
    ne ew nw .  ne nw
  antisignal: |
    es ew ew ew ew sw
    ne sw es ew sw ns
    .  ne nw .  ns ns
    .  .  es ew nw ns
    es ew nw es sw ns
    ne ew ew nw ne nw
meta:
  difficulty: medium
  effort: 1683
---
format: 1
genre: linked-signals
id: linked-signals-hard-1
title: Hard 1
grid: |
  ? . . b . .
  . . . . . .
  . . w . . .
  . . ? ? . .
  . . . . . ?
  . . ? . . ?
solution:
  circles: |
    b . . b . .
    . . . . . .
    . . w . . .
    . . b b . .
    . . . . . b
    . . w . . b
  signal: |
    .  es sw .  es sw
    es nw ne ew nw ns
    ns es ew ew sw ns
    ns ns .  .  ne nw
    ns ne ew ew sw .
    ne ew ew ew nw .
  antisignal: |
    es sw es sw es sw
    ns ne nw ns ns ns
    ne sw .  ne nw ns
    es nw es sw es nw
    ns es nw ns ne sw
    ne nw .  ne ew nw
meta:
  difficulty: hard
  effort: 2359
---
format: 1
genre: linked-signals
id: linked-signals-hard-2
title: Hard 2
grid: |
  . . . . . .
  . ? ? . ? .
  . . ? . ? .
  ? . . ? . .
  . . . . . .
  . . ? . . .
solution:
  circles: |
    . . . . . .
    . w w . b .
    . . w . b .
    w . . b . .
    . . . . . .
    . . b . . .
  signal: |
    es ew ew ew ew sw
    ne ew ew sw .  ns
    es ew ew nw .  ns
    ns es sw .  es nw
    ns ns ne sw ne sw
    ne nw .  ne ew nw
  antisignal: |
    es ew ew sw es sw
    ns .  .  ne nw ns
    ne sw .  es sw ns
    .  ns es nw ns ns
    es nw ns es nw ns
    ne ew nw ne ew nw
meta:
  difficulty: hard
  effort: 8670
---
format: 1
genre: linked-signals
id: linked-signals-expert-1
title: Expert 1
grid: |
  . . ? . . . .
  . . . . ? . .
  ? ? . . . . .
  ? ? . . . ? .
  . ? ? ? ? . .
  . . . . . . .
  . . . . ? . .
solution:
  circles: |
    . . w . . . .
    . . . . w . .
    b b . . . . .
    b b . . . w .
    . w w w w . .
    . . . . . . .
    . . . . b . .
  signal: |
    es ew ew ew ew ew sw
    ne ew sw es ew sw ns
    .  .  ns ne sw ns ns
    .  .  ne ew nw ns ns
    es ew ew ew ew nw ns
    ns es sw es ew sw ns
    ne nw ne nw .  ne nw
  antisignal: |
    es sw .  es ew ew sw
    ns ne sw ns .  es nw
    ne sw ns ne sw ne sw
    es nw ne ew nw .  ns
    ns .  .  .  .  es nw
    ns es sw es sw ne sw
    ne nw ne nw ne ew nw
meta:
  difficulty: expert
  effort: 19152
---
format: 1
genre: linked-signals
id: linked-signals-expert-2
title: Expert 2
grid: |
  . . . . . . . .
  . . . w . . ? .
  . . ? ? . . ? .
  b . . ? . . . ?
  . . . . . . . ?
  . . w . ? ? . .
  . . . ? . . . .
  . . . ? . . . .
solution:
  circles: |
    . . . . . . . .
    . . . w . . b .
    . . b b . . b .
    b . . b . . . w
    . . . . . . . w
    . . w . b b . .
    . . . w . . . .
    . . . w . . . .
  signal: |
    es ew ew ew ew ew ew sw
    ns es ew ew ew sw .  ns
    ne nw .  .  es nw .  ns
    .  es sw .  ns es sw ns
    es nw ne sw ne nw ns ns
    ns es ew nw .  .  ns ns
    ns ne ew ew ew ew nw ns
    ne ew ew ew ew ew ew nw
  antisignal: |
    es sw es ew ew ew ew sw
    ns ne nw .  es ew sw ns
    ne sw es sw ne sw ne nw
    es nw ns ne sw ne sw .
    ns es nw es nw es nw .
    ns ns .  ne sw ne ew sw
    ns ne sw .  ns es sw ns
    ne ew nw .  ne nw ne nw
meta:
  difficulty: expert
  effort: 12179
