format: 1
genre: linked-signals
id: linked-signals-example
title: Example
grid: |
  . . . . .
  . . . . .
  ? b . . b
  . . . . .
  . . ? . .
solution:
  circles: |
    . . . . .
    . . . . .
    b b . . b
    . . . . .
    . . w . .
  signal: |
    es ew ew ew sw
    ne ew sw es nw
    .  .  ns ns .
    es ew nw ne sw
    ne ew ew ew nw
  antisignal: |
    es ew ew ew sw
    ne sw es ew nw
    es nw ne ew sw
    ns es ew sw ns
    ne nw .  ne nw
meta:
  difficulty: easy
  effort: 252
---
format: 1
genre: linked-signals
id: linked-signals-easy-1
title: Easy 1
grid: |
  . . ? . . . .
  . w . . . . .
  . . . . . b ?
  ? ? . . . . .
  . ? . . . ? .
  . . . ? . . .
  . . ? . . . .
solution:
  circles: |
    . . b . . . .
    . w . . . . .
    . . . . . b w
    w b . . . . .
    . b . . . w .
    . . . w . . .
    . . b . . . .
  signal: |
    es sw .  es sw es sw
    ns ns es nw ne nw ns
    ns ne nw es sw .  ns
    ns .  es nw ne sw ns
    ns .  ns es sw ns ns
    ns es nw ns ne nw ns
    ne nw .  ne ew ew nw
  antisignal: |
    es ew sw es ew ew sw
    ns .  ne nw es ew nw
    ne ew ew sw ne sw .
    .  es sw ne sw ne sw
    es nw ne ew nw .  ns
    ns es sw .  es sw ns
    ne nw ne ew nw ne nw
meta:
  difficulty: easy
  effort: 1012
---
format: 1
genre: linked-signals
id: linked-signals-easy-2
title: Easy 2
grid: |
  . . . . . . .
  . b . . w . .
  ? . ? . . . .
  . . . . . ? .
  . . . . . b .
  . . ? ? . . .
  . . . . . . .
solution:
  circles: |
    . . . . . . .
    . b . . w . .
    w . w . . . .
    . . . . . b .
    . . . . . b .
    . . w w . . .
    . . . . . . .
  signal: |
    es ew sw es sw es sw
    ns .  ne nw ns ns ns
    ns es ew sw ne nw ns
    ns ne sw ne sw .  ns
    ne sw ns es nw .  ns
    es nw ns ns es sw ns
    ne ew nw ne nw ne nw
  antisignal: |
    es ew sw es ew ew sw
    ne sw ne nw .  es nw
    .  ns .  es sw ne sw
    es nw es nw ne sw ns
    ne sw ne ew sw ne nw
    es nw .  .  ne ew sw
    ne ew ew ew ew ew nw
meta:
  difficulty: easy
  effort: 704
---
format: 1
genre: linked-signals
id: linked-signals-hard-1
title: Hard 1
grid: |
  . . . . ? . . . . .
  . ? w w . . . . . .
  . . . ? . ? . ? . b
  . . . . . . . . . .
  . . ? ? . ? . . ? .
  ? . . . . . . . . .
  . . . . . . . . . .
  ? . . . . . . ? . .
  . . . . . . . . ? .
  . . . ? . b . . . .
solution:
  circles: |
    . . . . b . . . . .
    . w w w . . . . . .
    . . . w . w . w . b
    . . . . . . . . . .
    . . b b . b . . w .
    w . . . . . . . . .
    . . . . . . . . . .
    b . . . . . . w . .
    . . . . . . . . b .
    . . . w . b . . . .
  signal: |
    es sw es sw .  es ew ew ew sw
    ns ns ns ns es nw es sw es nw
    ns ne nw ns ne ew nw ns ns .
    ns es ew nw es ew ew nw ne sw
    ns ns .  .  ns .  es ew ew nw
    ns ne ew sw ne sw ne ew ew sw
    ne sw es nw es nw es sw es nw
    .  ns ns es nw es nw ns ne sw
    es nw ne nw es nw es nw .  ns
    ne ew ew ew nw .  ne ew ew nw
  antisignal: |
    es ew ew ew sw es ew sw es sw
    ns .  .  .  ns ne sw ne nw ns
    ns es sw .  ns .  ns .  es nw
    ns ns ne sw ne sw ne sw ne sw
    ne nw es nw es nw es nw .  ns
    .  es nw es nw es nw es sw ns
    es nw es nw es nw es nw ns ns
    ne sw ne ew nw es nw .  ns ns
    es nw es ew sw ns es ew nw ns
    ne ew nw .  ne nw ne ew ew nw
meta:
  difficulty: hard
  effort: 11421
