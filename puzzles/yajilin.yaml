format: 1
genre: yajilin
id: yajilin-example
title: Example
grid: |
  .  .  . .  .
  .  .  . 1v .
  .  1< . 1v .
  2> .  . .  .
  .  1< . .  .
solution:
  lines: |
    es ew ew ew sw
    ne ew sw .  ns
    .  .  ns .  ns
    .  .  ns .  ns
    .  .  ne ew nw
  shading: |
    . . . . .
    . . . . .
    # . . . .
    . # . # .
    # . . . .
meta:
  difficulty: easy
  effort: 120
---
format: 1
genre: yajilin
id: yajilin-easy-1
title: Easy 1
grid: |
  .  2v .  .  .  .
  .  .  .  .  0< .
  .  .  1< .  .  .
  .  .  .  1^ .  .
  1v .  .  .  .  .
  .  1< .  .  1< .
solution:
  lines: |
    .  .  .  es ew sw
    es ew ew nw .  ns
    ns .  .  .  es nw
    ne ew sw .  ne sw
    .  .  ns es ew nw
    .  .  ne nw .  .
  shading: |
    # . # . . .
    . . . . . .
    . # . # . .
    . . . . . .
    . # . . . .
    # . . . . #
meta:
  difficulty: easy
  effort: 159
---
format: 1
genre: yajilin
id: yajilin-easy-2
title: Easy 2
grid: |
  .  .  .  .  .  .  .
  .  .  .  1< .  2< .
  1v .  .  .  1< .  .
  .  .  .  1^ .  .  .
  .  .  .  .  .  1> .
  .  .  1v .  .  .  .
  .  1< .  .  .  .  .
solution:
  lines: |
    es ew ew ew ew ew sw
    ne sw .  .  .  .  ns
    .  ne sw .  .  .  ns
    es ew nw .  es ew nw
    ns es ew sw ns .  .
    ne nw .  ns ne ew sw
    .  .  .  ne ew ew nw
  shading: |
    . . . . . . .
    . . # . # . .
    . . . # . # .
    . . . . . . .
    . . . . . . #
    . . . . . . .
    # . # . . . .
meta:
  difficulty: easy
  effort: 323
---
format: 1
genre: yajilin
id: yajilin-medium-1
title: Medium 1
grid: |
  1v .  .  .  .  . .
  .  .  .  .  2v . .
  .  1v .  1> .  . .
  .  .  .  .  .  . .
  .  0< 0< .  .  . .
  .  .  .  .  1v . .
  .  .  .  1< .  . .
solution:
  lines: |
    .  es ew sw .  es sw
    es nw es nw .  ns ns
    ns .  ns .  .  ns ns
    ns .  ne ew ew nw ns
    ns .  .  es ew sw ns
    ne sw es nw .  ns ns
    .  ne nw .  .  ne nw
  shading: |
    . . . . # . .
    . . . . . . .
    . . . . # . .
    . # . . . . .
    . . . . . . .
    . . . . . . .
    # . . . # . .
meta:
  difficulty: medium
  effort: 884
---
format: 1
genre: yajilin
id: yajilin-medium-2
title: Medium 2
grid: |
  3v 0< . .  .  .  .  .
  .  1< . 1< .  .  .  2<
  .  .  . .  .  .  .  .
  .  .  . .  .  .  0< .
  .  .  . 1< .  .  2< .
  .  .  . .  1v .  .  .
  .  .  . .  .  1< .  .
  .  1< . .  1< .  .  .
solution:
  lines: |
    .  .  es ew ew ew sw .
    .  .  ns .  .  es nw .
    es ew nw es sw ne ew sw
    ne sw es nw ne sw .  ns
    .  ns ns .  .  ns .  ns
    es nw ne sw .  ne sw ns
    ne ew sw ns .  .  ns ns
    .  .  ne nw .  .  ne nw
  shading: |
    . . . . . . . #
    # . . . # . . .
    . . . . . . . .
    . . . . . . . .
    # . . . # . . .
    . . . . . . . .
    . . . . # . . .
    # . . . . # . .
meta:
  difficulty: medium
  effort: 504
---
format: 1
genre: yajilin
id: yajilin-hard-1
title: Hard 1
grid: |
  .  . .  . .  .  . .
  .  . .  . .  .  . .
  .  . .  . .  .  . 3<
  .  . .  . 1^ 1v . .
  .  . .  . .  .  . .
  2> . 2> . 1< .  . .
  .  . .  . 1> .  . .
  .  . .  . .  .  . 1^
solution:
  lines: |
    es ew sw es ew ew ew sw
    ne sw ne nw .  es ew nw
    .  ns .  es ew nw .  .
    es nw es nw .  .  es sw
    ne sw ne ew ew ew nw ns
    .  ns .  .  .  .  es nw
    es nw es sw .  es nw .
    ne ew nw ne ew nw .  .
  shading: |
    . . . . . . . .
    . . . . # . . .
    # . # . . . # .
    . . . . . . . .
    . . . . . . . .
    . . . # . # . .
    . . . . . . . #
    . . . . . . # .
meta:
  difficulty: hard
  effort: 2007
---
format: 1
genre: yajilin
id: yajilin-hard-2
title: Hard 2
grid: |
  . .  .  . .  . .  .  .
  . 2> .  . .  . .  .  .
  . .  .  . .  . .  3< .
  . .  .  . .  . .  .  .
  . .  2> . .  . 3< .  .
  . .  .  . .  . .  .  .
  . .  .  . .  . .  .  .
  . .  1v . 1^ . 2^ .  .
  . .  .  . .  . .  .  .
solution:
  lines: |
    es ew ew ew sw .  es ew sw
    ns .  .  es nw es nw .  ns
    ns .  es nw .  ns .  .  ns
    ne sw ne ew sw ne ew sw ns
    .  ns .  .  ns .  .  ns ns
    es nw es sw ns es ew nw ns
    ns es nw ns ne nw .  es nw
    ns ns .  ns .  .  .  ne sw
    ne nw .  ne ew ew ew ew nw
  shading: |
    . . . . . # . . .
    . . # . . . . # .
    . # . . # . # . .
    . . . . . . . . .
    # . . # . # . . .
    . . . . . . . . .
    . . . . . . # . .
    . . . . . # . . .
    . . # . . . . . .
meta:
  difficulty: hard
  effort: 4667
---
format: 1
genre: yajilin
id: yajilin-expert-1
title: Expert 1
grid: |
  1v . .  .  .  .  .  .  .
  .  . .  .  .  .  1< .  .
  .  . .  .  1v .  1v 1^ .
  1v . .  .  .  .  .  .  .
  .  . 2> .  .  1< .  .  .
  .  . .  .  .  .  .  .  1<
  .  . .  1^ .  .  .  .  .
  .  . .  .  .  .  .  1< .
  .  . .  1< .  .  .  .  .
solution:
  lines: |
    .  es ew ew ew ew ew ew sw
    es nw .  es ew sw .  .  ns
    ne ew sw ns .  ns .  .  ns
    .  .  ne nw es nw es ew nw
    es sw .  .  ns .  ne sw .
    ns ns es ew nw .  es nw .
    ns ne nw .  es sw ne ew sw
    ne sw es ew nw ns .  .  ns
    .  ne nw .  .  ne ew ew nw
  shading: |
    . . . . . . . . .
    . . # . . . . # .
    . . . . . . . . .
    . # . . . . . . .
    . . . # . . . . #
    . . . . . # . . .
    . . . . . . . . .
    . . . . . . # . .
    # . . . # . . . .
meta:
  difficulty: expert
  effort: 33500
---
format: 1
genre: yajilin
id: yajilin-expert-2
title: Expert 2
grid: |
  .  . .  .  . 2v 1v .  .  .
  .  . .  .  . .  .  .  1v .
  .  . 1v .  . 2v .  .  .  .
  .  . 2> .  . .  1< .  .  .
  2> . .  .  . .  .  .  .  .
  .  . .  .  . .  .  1< .  .
  .  . .  .  . .  2< .  .  .
  .  . 2> 1v . .  .  .  2< .
  .  . .  .  . .  .  .  .  1<
  .  . .  .  . .  .  .  .  .
solution:
  lines: |
    es ew ew ew sw .  .  es ew sw
    ns es ew sw ne ew sw ns .  ns
    ns ns .  ne sw .  ne nw es nw
    ne nw .  .  ne sw .  es nw .
    .  .  es sw .  ne sw ne ew sw
    .  es nw ns es ew nw .  .  ns
    es nw .  ne nw .  .  es ew nw
    ns .  .  .  es sw .  ns .  .
    ns es sw .  ns ne sw ne sw .
    ne nw ne ew nw .  ne ew nw .
  shading: |
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . # . . . . . #
    . # . . # . . . . .
    # . . . . . . . # .
    . . # . . # . . . .
    . # . . . . # . . #
    . . . # . . . . . .
    . . . . . # . . . #
meta:
  difficulty: expert
  effort: 23352
