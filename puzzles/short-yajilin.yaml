format: 1
genre: short-yajilin
id: short-yajilin-example
title: Example
grid: |
  1v .  . .  .
  .  .  . .  .
  .  1> . 1< .
  .  .  . .  .
  .  .  . .  2<
solution:
  lines: |
    .  .  es sw .
    es ew nw ne sw
    ns .  .  .  ns
    ne sw es ew nw
    .  ne nw .  .
  shading: |
    . # . . #
    . . . . .
    . . # . .
    . . . . .
    # . . # .
meta:
  difficulty: easy
  effort: 128
---
format: 1
genre: short-yajilin
id: short-yajilin-easy-1
title: Easy 1
grid: |
  . .  . . 1< .
  . .  . . .  .
  . .  . . .  .
  . 0< . . .  .
  . .  . . .  .
  . .  . . 2< .
solution:
  lines: |
    es ew sw .  .  .
    ne sw ns es ew sw
    es nw ne nw es nw
    ns .  es sw ne sw
    ne sw ns ne ew nw
    .  ne nw .  .  .
  shading: |
    . . . # . #
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    # . . # . #
meta:
  difficulty: easy
  effort: 265
---
format: 1
genre: short-yajilin
id: short-yajilin-easy-2
title: Easy 2
grid: |
  . 2> . . . .  .
  . .  . . . .  .
  . .  . . . 1< .
  . .  . . . .  .
  . 0< . . . .  .
  . .  . . . .  .
  . .  . . . 1< .
solution:
  lines: |
    .  .  .  es ew sw .
    es ew sw ne sw ne sw
    ne sw ns .  ns .  ns
    es nw ne ew nw es nw
    ns .  es sw .  ne sw
    ne sw ns ns es ew nw
    .  ne nw ne nw .  .
  shading: |
    # . # . . . #
    . . . . . . .
    . . . # . . .
    . . . . . . .
    . . . . # . .
    . . . . . . .
    # . . . . . #
meta:
  difficulty: easy
  effort: 517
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
  .  .  .  .  1< .  .  .
  .  .  1v .  .  .  .  .
  .  .  .  .  .  .  2< .
  1v .  .  0< 0< .  .  .
  .  .  .  0< 0< .  .  1v
  .  0< .  .  .  .  .  .
  .  .  .  .  .  2^ .  .
  .  .  .  1< .  .  .  .
solution:
  lines: |
    .  es ew sw .  es sw .
    es nw .  ns es nw ne sw
    ne sw .  ne nw .  .  ns
    .  ne sw .  .  es ew nw
    es ew nw .  .  ne sw .
    ns .  es ew sw .  ne sw
    ne sw ns .  ns .  es nw
    .  ne nw .  ne ew nw .
  shading: |
    # . . . . . . #
    . . . . . . . .
    . . # . . # . .
    . . . . . . . .
    . . . . . . . .
    . . . . . # . .
    . . . # . . . .
    # . . . . . . #
meta:
  difficulty: medium
  effort: 807
---
format: 1
genre: short-yajilin
id: short-yajilin-hard-1
title: Hard 1
grid: |
  .  . .  . . .  . .
  .  . .  . . .  . .
  2v . 2v . . .  . .
  .  . .  . . .  . .
  .  . .  . . .  . .
  .  . .  . . 2^ . 2^
  .  . .  . . .  . .
  .  . .  . . .  . .
solution:
  lines: |
    es ew sw .  es ew sw .
    ne sw ne ew nw .  ne sw
    .  ns .  .  es ew sw ns
    .  ne ew sw ns .  ne nw
    es sw .  ns ne ew sw .
    ns ne ew nw .  .  ns .
    ne sw .  es ew sw ne sw
    .  ne ew nw .  ne ew nw
  shading: |
    . . . # . . . #
    . . . . . # . .
    . . . # . . . .
    # . . . . # . .
    . . # . . . . #
    . . . . # . . .
    . . # . . . . .
    # . . . # . . .
meta:
  difficulty: hard
  effort: 3348
---
format: 1
genre: short-yajilin
id: short-yajilin-hard-2
title: Hard 2
grid: |
  .  .  .  . .  .  . .  .
  .  .  .  . 1< .  . .  .
  .  .  .  . 1< .  . .  .
  .  .  .  . .  .  . .  .
  .  .  .  . .  .  . 1< .
  .  .  .  . .  1< . .  .
  .  .  2^ . .  .  . 1^ .
  .  1< .  . .  .  . .  .
  3> .  .  . .  .  . .  .
solution:
  lines: |
    .  es ew sw .  es ew sw .
    es nw .  ns .  ne sw ne sw
    ns .  es nw .  es nw .  ns
    ne sw ne sw .  ns es ew nw
    es nw .  ne ew nw ns .  .
    ns es ew sw .  .  ne ew sw
    ne nw .  ns es sw .  .  ns
    .  .  es nw ns ne sw es nw
    .  .  ne ew nw .  ne nw .
  shading: |
    # . . . # . . . #
    . . # . . . . . .
    . # . . . . . # .
    . . . . # . . . .
    . . # . . . . . #
    . . . . # . . . .
    . . . . . . # . .
    # . . . . . . . .
    . # . . . # . . #
meta:
  difficulty: hard
  effort: 3795
---
format: 1
genre: short-yajilin
id: short-yajilin-expert-1
title: Expert 1
grid: |
  . . .  .  . .  . .  .
  . . 3v .  . 0< . .  .
  . . .  .  . .  . .  .
  . . .  .  . .  . 2< .
  . . .  1< . .  . .  .
  . . .  .  . .  . .  .
  . . .  .  . .  . .  .
  . . .  .  . 0< . .  .
  . . .  .  . .  . .  .
solution:
  lines: |
    .  es ew sw es ew sw es sw
    es nw .  ne nw .  ne nw ns
    ne sw .  es ew sw es ew nw
    .  ne ew nw .  ns ns .  .
    es sw .  .  es nw ne ew sw
    ns ne ew sw ne sw es ew nw
    ne sw .  ne ew nw ne ew sw
    es nw es ew sw .  es sw ns
    ne ew nw .  ne ew nw ne nw
  shading: |
    # . . . . . . . .
    . . . . . . . . .
    . . # . . . . . .
    # . . . # . . . #
    . . # . . . . . .
    . . . . . . . . .
    . . # . . . . . .
    . . . . . . . . .
    . . . # . . . . .
meta:
  difficulty: expert
  effort: 18767
---
format: 1
genre: short-yajilin
id: short-yajilin-expert-2
title: Expert 2
grid: |
  .  .  . 1< . .  .  .  . 3<
  .  .  . .  . .  1v .  . .
  .  .  . .  . .  .  .  . .
  .  .  . 2> . 1< .  .  . .
  .  .  . .  . .  .  1< . .
  2^ .  . .  . .  .  .  . .
  .  .  . .  . 2> .  .  . .
  .  .  . .  . 0< .  .  . .
  .  1< . .  . .  .  .  . .
  3^ .  . .  . .  .  2< . .
solution:
  lines: |
    .  es sw .  .  es ew sw .  .
    es nw ne ew sw ns .  ne ew sw
    ns .  es ew nw ne ew sw es nw
    ne sw ns .  .  .  es nw ns .
    .  ns ne sw es sw ns .  ne sw
    .  ne sw ns ns ne nw es ew nw
    es ew nw ne nw .  .  ne sw .
    ne ew sw es sw .  es sw ne sw
    .  .  ns ns ne sw ns ne sw ns
    .  .  ne nw .  ne nw .  ne nw
  shading: |
    # . . . # . . . # .
    . . . . . . . . . .
    . # . . . . . . . .
    . . . . # . . . . #
    # . . . . . . . . .
    . . . . . . . . . .
    . . . . . . # . . #
    . . . . . . . . . .
    # . . . . . . . . .
    . # . . # . . . . .
meta:
  difficulty: expert
  effort: 11763
