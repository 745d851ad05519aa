format: 1
genre: yajilin
id: yajilin-example
title: Example
grid: |
  .  .  . .  .
  .  0< . .  1^
  .  .  . .  .
  1v .  . 1< .
  .  .  . .  .
solution:
  lines: |
    es ew ew sw .
    ns .  es nw .
    ne sw ne ew sw
    .  ns .  .  ns
    .  ne ew ew nw
  shading: |
    . . . . #
    . . . . .
    . . . . .
    . . # . .
    # . . . .
meta:
  difficulty: easy
  effort: 24
---
format: 1
genre: yajilin
id: yajilin-easy-1
title: Easy 1
grid: |
  .  . .  . .  .
  1v . .  . 0< .
  .  . .  . .  .
  1> . 1> . 1> .
  .  . 1^ . .  .
  .  . .  . .  .
solution:
  lines: |
    .  es sw es ew sw
    .  ns ne nw .  ns
    .  ns .  es ew nw
    .  ns .  ns .  .
    es nw .  ne ew sw
    ne ew ew ew ew nw
  shading: |
    # . . . . .
    . . . . . .
    # . # . . .
    . . . . . #
    . . . . . .
    . . . . . .
meta:
  difficulty: easy
  effort: 74
---
format: 1
genre: yajilin
id: yajilin-easy-2
title: Easy 2
grid: |
  . .  .  .  .  2v .
  . .  1^ .  .  .  .
  . .  .  .  .  .  .
  . 1v .  0< .  0< .
  . .  .  .  .  .  .
  . .  .  .  1< .  .
  . 1< .  .  .  .  .
solution:
  lines: |
    es sw .  es sw .  .
    ns ns .  ns ne ew sw
    ns ne sw ne sw .  ns
    ns .  ns .  ns .  ns
    ns .  ne ew nw .  ns
    ne ew sw .  .  es nw
    .  .  ne ew ew nw .
  shading: |
    . . # . . . #
    . . . . . . .
    . . . . . # .
    . . . . . . .
    . # . . . # .
    . . . # . . .
    # . . . . . #
meta:
  difficulty: easy
  effort: 188
---
format: 1
genre: yajilin
id: yajilin-medium-1
title: Medium 1
grid: |
  .  1< .  .  .  .  .
  2> .  .  .  .  .  .
  .  .  .  1v .  .  1<
  .  .  1< .  .  .  .
  .  .  .  .  0< 1v .
  .  .  .  .  1> .  .
  .  .  0< .  .  .  .
solution:
  lines: |
    .  .  es ew ew ew sw
    .  .  ns .  es ew nw
    es ew nw .  ns .  .
    ns .  .  .  ne ew sw
    ns es ew sw .  .  ns
    ns ns .  ns .  .  ns
    ne nw .  ne ew ew nw
  shading: |
    # . . . . . .
    . # . # . . .
    . . . . . # .
    . # . # . . .
    . . . . . . .
    . . # . . # .
    . . . . . . .
meta:
  difficulty: medium
  effort: 1072
---
format: 1
genre: yajilin
id: yajilin-medium-2
title: Medium 2
grid: |
  . .  .  .  .  .  2v
  . .  .  1< .  .  .
  . .  1< .  .  .  .
  . .  .  .  1v .  .
  . 1< .  .  .  2< .
  . .  .  .  1^ .  .
  . .  .  .  .  .  .
solution:
  lines: |
    .  es ew ew ew sw .
    es nw .  .  es nw .
    ns .  .  .  ne ew sw
    ne ew ew sw .  .  ns
    .  .  es nw .  .  ns
    es ew nw .  .  es nw
    ne ew ew ew ew nw .
  shading: |
    # . . . . . .
    . . # . . . #
    . # . # . . .
    . . . . . # .
    # . . . # . .
    . . . # . . .
    . . . . . . #
meta:
  difficulty: medium
  effort: 574
---
format: 1
genre: yajilin
id: yajilin-hard-1
title: Hard 1
grid: |
  1> . .  .  .  .  . .
  .  . .  .  .  1^ . .
  .  . .  .  .  .  . .
  2> . .  .  1< .  . .
  .  . .  1> .  .  . 2<
  .  . .  .  .  .  . .
  .  . 1v .  .  .  . .
  .  . .  .  .  .  . 1<
solution:
  lines: |
    .  es ew ew sw .  es sw
    es nw .  es nw .  ns ns
    ne ew sw ne ew ew nw ns
    .  es nw .  .  .  es nw
    es nw .  .  .  es nw .
    ns es ew ew sw ne ew sw
    ns ns .  es nw .  es nw
    ne nw .  ne ew ew nw .
  shading: |
    . . . . . # . .
    . . # . . . . .
    . . . . . . . .
    . . . # . # . .
    . . # . # . . .
    . . . . . . . .
    . . . . . # . .
    . . # . . . . .
meta:
  difficulty: hard
  effort: 2110
---
format: 1
genre: yajilin
id: yajilin-hard-2
title: Hard 2
grid: |
  .  1< .  . .  .  .  2< .
  .  .  .  . .  1< .  .  .
  .  .  .  . .  .  .  .  .
  .  .  2^ . .  .  2< 2< .
  2^ .  .  . .  1v .  .  2v
  .  1< .  . 2> .  .  .  .
  .  .  .  . .  .  .  .  .
  .  1> .  . .  .  .  .  .
  .  .  .  . 1< .  .  .  .
solution:
  lines: |
    .  .  .  es ew ew sw .  .
    es ew ew nw .  .  ne ew sw
    ne sw .  es ew ew ew ew nw
    .  ns .  ne sw .  .  .  .
    .  ne sw es nw .  es sw .
    .  .  ns ns .  .  ns ns .
    es ew nw ne ew ew nw ne sw
    ns .  es ew ew sw .  es nw
    ne ew nw .  .  ne ew nw .
  shading: |
    # . # . . . . . #
    . . . . # . . . .
    . . # . . . . . .
    # . . . . # . . #
    . . . . . . . . .
    # . . . . # . . #
    . . . . . . . . .
    . . . . . . # . .
    . . . # . . . . #
meta:
  difficulty: hard
  effort: 889
---
format: 1
genre: yajilin
id: yajilin-expert-1
title: Expert 1
grid: |
  . .  . .  .  0< .  .
  . .  . 1v .  .  .  .
  . 0< . .  .  .  .  .
  . .  . .  .  .  .  2<
  . .  . .  .  .  1< .
  . .  . .  1< .  .  .
  . .  . 1> .  .  .  .
  . .  . .  .  .  .  1<
solution:
  lines: |
    es sw es ew sw .  es sw
    ns ne nw .  ne ew nw ns
    ns .  es ew sw es ew nw
    ns es nw .  ns ns .  .
    ne nw .  es nw ns .  .
    .  es ew nw .  ne ew sw
    es nw .  .  .  es ew nw
    ne ew ew ew ew nw .  .
  shading: |
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . # . . # .
    . . # . . . . #
    # . . . . . . .
    . . # . # . . .
    . . . . . . # .
meta:
  difficulty: expert
  effort: 19918
---
format: 1
genre: yajilin
id: yajilin-expert-2
title: Expert 2
grid: |
  . .  2v .  .  .  . .  .
  . .  .  .  0< .  . 2v .
  . 1v .  .  .  1> . .  .
  . .  .  .  .  .  . .  .
  . 1< .  .  2< .  . .  .
  . .  .  .  .  .  . 1^ .
  . .  1< .  .  .  . 2< .
  . 2> .  1< 1< .  . .  .
  . .  .  .  .  .  . .  .
solution:
  lines: |
    es sw .  es ew sw es ew sw
    ns ne ew nw .  ne nw .  ns
    ns .  es ew sw .  .  es nw
    ne ew nw es nw es sw ne sw
    .  .  .  ns .  ns ns .  ns
    es ew ew nw es nw ns .  ns
    ns .  .  .  ne sw ns .  ns
    ns .  .  .  .  ns ns .  ns
    ne ew ew ew ew nw ne ew nw
  shading: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . # . .
    . . . . . . . . .
    # . # . . . . # .
    . . . . . . . . .
    . # . # . . . . .
    . . # . . . . # .
    . . . . . . . . .
meta:
  difficulty: expert
  effort: 11070
