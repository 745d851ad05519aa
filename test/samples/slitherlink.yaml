format: 1
genre: slitherlink
id: slitherlink-example
title: Example
grid: |
  2 . . 2 1
  3 . . . 2
  1 3 2 . 2
  2 . . . .
  . . 2 2 .
solution:
  lines: |
    .  es ew sw .  .
    es nw .  ne ew sw
    ne ew sw es sw ns
    .  es nw ns ns ns
    es nw .  ns ns ns
    ne ew ew nw ne nw
meta:
  difficulty: easy
  effort: 1043
---
format: 1
genre: slitherlink
id: slitherlink-easy-1
title: Easy 1
grid: |
  . . . . 3
  1 . 3 2 .
  2 1 . 2 .
  3 2 2 2 1
  3 2 . 3 .
solution:
  lines: |
    es ew ew ew ew sw
    ns .  es sw es nw
    ns .  ns ns ns .
    ne sw ns ns ns .
    es nw ns ns ns .
    ne ew nw ne nw .
meta:
  difficulty: easy
  effort: 981
---
format: 1
genre: slitherlink
id: slitherlink-easy-2
title: Easy 2
grid: |
  2 . . 2 . 1
  2 . . 1 . 1
  . 3 . 3 2 1
  . . 2 . . .
  . 2 2 . 2 1
  2 . 3 1 . 3
solution:
  lines: |
    .  es sw es ew sw .
    es nw ne nw .  ns .
    ns es sw es ew nw .
    ns ns ns ne ew ew sw
    ns ns ne ew sw .  ns
    ns ne ew sw ne sw ns
    ne ew ew nw .  ne nw
meta:
  difficulty: easy
  effort: 1118
---
format: 1
genre: slitherlink
id: slitherlink-hard-1
title: Hard 1
grid: |
  . . 2 2 . 3 .
  2 . . 1 . . 2
  . 2 2 3 . 3 1
  . 1 0 . 1 3 .
  . . . . . 2 .
  . . 3 1 . . 2
  . 2 . 1 2 . 3
solution:
  lines: |
    .  .  es ew sw es ew sw
    es ew nw .  ns ne sw ns
    ns es ew sw ns es nw ns
    ns ns .  ne nw ne sw ns
    ns ns .  es ew ew nw ns
    ns ne sw ns .  es sw ns
    ne sw ne nw .  ns ns ns
    .  ne ew ew ew nw ne nw
meta:
  difficulty: hard
  effort: 3583
---
format: 1
genre: slitherlink
id: slitherlink-expert-1
title: Expert 1
grid: |
  . . . 3 . . 3 3 .
  3 3 . . . 2 . . 3
  2 . . . 1 . . 1 .
  . . 2 . . 3 . . .
  2 . 1 . 2 . 2 . .
  2 1 0 . 1 . . . 2
  . . . . 1 . 2 3 3
  1 2 . . . . . . .
  3 . . 1 . . . 3 3
solution:
  lines: |
    es ew ew ew sw es sw es sw .
    ns es sw es nw ns ne nw ne sw
    ne nw ns ne sw ne sw .  es nw
    es sw ns es nw es nw .  ne sw
    ns ns ns ne sw ne sw es sw ns
    ns ne nw .  ne ew nw ns ne nw
    ne sw .  .  .  es sw ns es sw
    .  ne ew sw .  ns ns ne nw ns
    es ew ew nw .  ns ns es sw ns
    ne ew ew ew ew nw ne nw ne nw
meta:
  difficulty: expert
  effort: 17693
