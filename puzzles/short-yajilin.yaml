format: 1
genre: short-yajilin
id: short-yajilin-example
title: Example
grid: |
  . .  .  . .
  . .  0< . .
  . 0< 0< . .
  . .  1> . .
  . .  .  . 2^
solution:
  lines: |
    .  es ew sw .
    es nw .  ne sw
    ns .  .  es nw
    ne sw .  ns .
    .  ne ew nw .
  shading: |
    # . . . #
    . . . . .
    . . . . .
    . . . . #
    # . . . .
meta:
  difficulty: easy
  effort: 45
---
format: 1
genre: short-yajilin
id: short-yajilin-easy-1
title: Easy 1
grid: |
  1v .  . .  .  .
  .  .  . .  .  1^
  .  .  . .  .  .
  .  .  . .  1< .
  .  .  . 0< .  .
  .  1< . .  .  1<
solution:
  lines: |
    .  .  es ew sw .
    es ew nw es nw .
    ne ew sw ne ew sw
    es ew nw .  .  ns
    ne ew sw .  es nw
    .  .  ne ew nw .
  shading: |
    . # . . . #
    . . . . . .
    . . . . . .
    . . . # . .
    . . . . . .
    # . . . . .
meta:
  difficulty: easy
  effort: 168
---
format: 1
genre: short-yajilin
id: short-yajilin-easy-2
title: Easy 2
grid: |
  .  1< .  . . .  2v
  .  .  .  . . .  .
  .  .  .  . . 0< 1v
  .  .  1> . . .  .
  .  .  .  . . .  .
  .  1< .  . . .  1<
  3> .  .  . . 2< .
solution:
  lines: |
    .  .  .  es ew sw .
    es ew sw ns es nw .
    ne sw ne nw ns .  .
    es nw .  .  ne ew sw
    ne ew sw es sw es nw
    .  .  ns ns ne nw .
    .  .  ne nw .  .  .
  shading: |
    # . # . . . .
    . . . . . . #
    . . . . . . .
    . . . # . . .
    . . . . . . .
    # . . . . . .
    . # . . # . #
meta:
  difficulty: easy
  effort: 150
---
format: 1
genre: short-yajilin
id: short-yajilin-medium-1
title: Medium 1
grid: |
  . . .  .  1< 1< 1<
  . . .  1< .  .  .
  . . .  .  .  .  1^
  . . .  .  .  .  1<
  . . .  .  .  .  1v
  . . 0< .  .  .  .
  . . .  .  .  .  1<
solution:
  lines: |
    es ew sw .  .  .  .
    ns .  ns .  es sw .
    ne sw ne ew nw ns .
    .  ne sw es ew nw .
    es ew nw ne ew sw .
    ne sw .  es sw ns .
    .  ne ew nw ne nw .
  shading: |
    . . . # . . .
    . # . . . . #
    . . . . . . .
    # . . . . . .
    . . . . . . .
    . . . . . . #
    # . . . . . .
meta:
  difficulty: medium
  effort: 1749
---
format: 1
genre: short-yajilin
id: short-yajilin-medium-2
title: Medium 2
grid: |
  .  . .  .  .  . 1< .
  .  . .  .  .  . .  .
  1v . 1v .  .  . .  .
  .  . .  .  .  . 1> .
  .  . .  1^ .  . .  .
  .  . .  .  .  . 0< .
  .  . .  .  1< . .  .
  .  . .  .  .  . .  .
solution:
  lines: |
    es ew sw .  es sw .  .
    ne sw ne sw ns ne ew sw
    .  ns .  ne nw es ew nw
    es nw es ew sw ns .  .
    ne sw ns .  ns ne ew sw
    es nw ne sw ne sw .  ns
    ne sw .  ns .  ns es nw
    .  ne ew nw .  ne nw .
  shading: |
    . . . # . . . #
    . . . . . . . .
    . . . . . . . .
    . . . . . . . #
    . . . . . . . .
    . . . . . . . .
    . . # . . . . .
    # . . . # . . #
meta:
  difficulty: medium
  effort: 1527
---
format: 1
genre: short-yajilin
id: short-yajilin-hard-1
title: Hard 1
grid: |
  . . .  1< .
  . . .  .  .
  . . .  .  .
  . . 0< .  .
  . . .  .  .
solution:
  lines: |
    .  es sw .  .
    es nw ns es sw
    ns .  ne nw ns
    ne sw .  es nw
    .  ne ew nw .
  shading: |
    # . . . #
    . . . . .
    . # . . .
    . . . . .
    # . . . #
meta:
  difficulty: hard
  effort: 1251
---
format: 1
genre: short-yajilin
id: short-yajilin-hard-2
title: Hard 2
grid: |
  . .  .  . .  .  . .  .
  . .  2v . .  .  . .  .
  . .  .  . .  2v . .  .
  . .  .  . .  .  . .  .
  . 1> .  . .  .  . .  .
  . .  .  . .  .  . 1< .
  . .  .  . .  .  . .  .
  . .  .  . .  .  . .  .
  . .  3> . 3^ .  . .  .
solution:
  lines: |
    .  es ew sw .  es ew sw .
    es nw .  ne sw ne sw ne sw
    ne sw .  es nw .  ns es nw
    es nw es nw .  es nw ne sw
    ns .  ns .  es nw es ew nw
    ne sw ne ew nw .  ns .  .
    es nw .  es ew sw ne ew sw
    ns es ew nw .  ne sw es nw
    ne nw .  .  .  .  ne nw .
  shading: |
    # . . . # . . . #
    . . . . . . . . .
    . . # . . . . . .
    . . . . # . . . .
    . . . # . . . . .
    . . . . . # . . #
    . . # . . . . . .
    . . . . # . . . .
    . . . # . # . . #
meta:
  difficulty: hard
  effort: 11098
---
format: 1
genre: short-yajilin
id: short-yajilin-expert-1
title: Expert 1
grid: |
  . .  .  2v .  . . .  .  .
  . 1> .  .  .  . . .  1< .
  . .  .  .  1< . . .  .  .
  . .  .  .  .  . . 1< .  .
  . .  .  .  .  . . .  .  2<
  . .  .  .  .  . . .  1< 1<
  . .  .  .  .  . . .  .  1^
  . .  .  .  .  . . .  .  .
  . .  2^ .  .  . . .  .  .
  . .  .  .  .  . . 2^ .  .
solution:
  lines: |
    es ew sw .  es ew sw es ew sw
    ns .  ne ew nw .  ne nw .  ns
    ne ew sw .  .  es sw .  es nw
    .  es nw es ew nw ns .  ns .
    es nw .  ns .  es nw es nw .
    ne ew sw ne sw ns .  ns .  .
    .  es nw .  ns ne sw ne sw .
    es nw .  es nw es nw .  ne sw
    ne sw .  ns es nw es ew sw ns
    .  ne ew nw ne ew nw .  ne nw
  shading: |
    . . . . . . . . . .
    . . . . . # . . . .
    . . . # . . . # . .
    # . . . . . . . . #
    . . # . # . . . . .
    . . . . . . # . . .
    # . . # . . . . . .
    . . # . . . . # . .
    . . . . . . . . . .
    # . . . . . . . . .
meta:
  difficulty: expert
  effort: 28889
---
format: 1
genre: short-yajilin
id: short-yajilin-expert-2
title: Expert 2
grid: |
  .  .  .  .  .  . 2v .  .  .
  3v .  1> .  .  . .  .  .  .
  .  .  .  .  .  . .  .  .  .
  .  .  .  .  .  . .  .  .  .
  .  .  .  .  1< . .  1^ .  .
  .  .  .  .  .  . 1< .  .  .
  .  .  .  1> .  . .  .  .  .
  .  1> .  .  .  . 1v .  .  .
  .  .  .  .  .  . .  .  .  .
  .  .  .  .  .  . .  .  1< .
solution:
  lines: |
    .  es ew sw es sw .  .  es sw
    .  ns .  ns ns ns .  es nw ns
    .  ne sw ne nw ne ew nw es nw
    es ew nw es ew sw es ew nw .
    ne sw .  ns .  ne nw .  es sw
    .  ne sw ne ew sw .  es nw ns
    es ew nw .  .  ne ew nw es nw
    ns .  es sw es sw .  .  ne sw
    ne sw ns ns ns ns .  es ew nw
    .  ne nw ne nw ne ew nw .  .
  shading: |
    # . . . . . . # . .
    . . . . . . # . . .
    # . . . . . . . . .
    . . . . . . . . . #
    . . # . . . . . . .
    # . . . . . . . . .
    . . . . # . . . . .
    . . . . . . . # . .
    . . . . . . # . . .
    # . . . . . . . . #
meta:
  difficulty: expert
  effort: 23343
