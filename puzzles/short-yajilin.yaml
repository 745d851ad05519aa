format: 1
genre: short-yajilin
id: short-yajilin-example
title: Example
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
  difficulty: easy
  effort: 192
---
format: 1
genre: short-yajilin
id: short-yajilin-easy-1
title: Easy 1
grid: |
  . .  . .  . .
  . .  . .  . .
  . .  . 1< . 1v
  . 0< . .  . .
  . .  . .  . .
  . 1< . .  . .
solution:
  lines: |
    es ew sw es ew sw
    ne sw ne nw es nw
    es nw .  .  ns .
    ns .  es sw ne sw
    ne ew nw ns es nw
    .  .  .  ne nw .
  shading: |
    . . . . . .
    . . . . . .
    . . # . . .
    . . . . . .
    . . . . . .
    # . # . . #
meta:
  difficulty: easy
  effort: 231
---
format: 1
genre: short-yajilin
id: short-yajilin-easy-2
title: Easy 2
grid: |
  .  . .  .  1< .  .
  1v . .  .  .  .  .
  .  . .  .  .  .  .
  .  . .  1v .  1> .
  .  . .  .  .  .  1v
  .  . 0< .  .  .  1v
  .  . .  .  .  1> .
solution:
  lines: |
    .  es ew sw .  es sw
    .  ne sw ne ew nw ns
    es ew nw .  es ew nw
    ne ew sw .  ns .  .
    es ew nw .  ne sw .
    ne sw .  es ew nw .
    .  ne ew nw .  .  .
  shading: |
    # . . . . . .
    . . . . . . .
    . . . # . . .
    . . . . . . #
    . . . # . . .
    . . . . . . .
    # . . . # . #
meta:
  difficulty: easy
  effort: 300
---
format: 1
genre: short-yajilin
id: short-yajilin-medium-1
title: Medium 1
grid: |
  . . .  . 1< 1< .
  . . 1v . .  .  .
  . . .  . .  .  .
  . . .  . .  .  1<
  . . .  . .  .  1<
  . . 0< . .  .  .
  . . .  . .  .  .
solution:
  lines: |
    .  es ew sw .  .  .
    es nw .  ns es ew sw
    ne ew sw ne nw es nw
    .  es nw es ew nw .
    es nw .  ne ew sw .
    ne sw .  es sw ne sw
    .  ne ew nw ne ew nw
  shading: |
    # . . . . . #
    . . . . . . .
    . . . . . . .
    # . . . . . .
    . . # . . . .
    . . . . . . .
    # . . . . . .
meta:
  difficulty: medium
  effort: 379
---
format: 1
genre: short-yajilin
id: short-yajilin-medium-2
title: Medium 2
grid: |
  .  . .  1v .  . .  .
  2v . .  .  .  . .  .
  .  . .  .  1> . .  .
  .  . .  .  .  . .  .
  .  . .  .  .  . .  .
  .  . 1< 1< .  . 1< 1v
  .  . .  .  .  . .  1v
  .  . .  .  .  . .  .
solution:
  lines: |
    .  es sw .  es sw es sw
    .  ns ne ew nw ne nw ns
    .  ne ew sw .  .  es nw
    es ew sw ns es sw ne sw
    ne sw ne nw ns ne ew nw
    .  ns .  .  ne sw .  .
    es nw es ew sw ne sw .
    ne ew nw .  ne ew nw .
  shading: |
    # . . . . . . .
    . . . . . . . .
    # . . . . # . .
    . . . . . . . .
    . . . . . . . .
    # . . . . . . .
    . . . . . . . .
    . . . # . . . #
meta:
  difficulty: medium
  effort: 524
---
format: 1
genre: short-yajilin
id: short-yajilin-hard-1
title: Hard 1
grid: |
  .  . . .  . . .  .
  .  . . 0< . . .  .
  .  . . .  . . 1< .
  .  . . 1< . . .  .
  1> . . .  . . 1> .
  .  . . .  . . .  .
  .  . . 0< . . .  .
  .  . . .  . . .  2^
solution:
  lines: |
    es sw es ew sw es sw .
    ns ne nw .  ne nw ne sw
    ne sw es ew sw .  .  ns
    .  ne nw .  ns es ew nw
    .  es sw es nw ns .  .
    es nw ne nw .  ne ew sw
    ns es sw .  es sw es nw
    ne nw ne ew nw ne nw .
  shading: |
    . . . . . . . #
    . . . . . . . .
    . . . . . # . .
    # . . . . . . .
    . . . . . . . #
    . . . . # . . .
    . . . . . . . .
    . . . . . . . .
meta:
  difficulty: hard
  effort: 720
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
  effort: 882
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
  effort: 1256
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
  effort: 1297
