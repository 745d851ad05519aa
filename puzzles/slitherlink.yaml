format: 1
genre: slitherlink
id: slitherlink-example
title: Example
grid: |
  . 2 0 . 3
  1 . 2 . .
  . 3 2 2 .
  . . 2 . 1
  3 . 2 3 .
solution:
  lines: |
    es sw .  .  es sw
    ns ne sw es nw ns
    ns es nw ns es nw
    ns ne ew nw ns .
    ns es ew sw ns .
    ne nw .  ne nw .
meta:
  difficulty: easy
  effort: 370
---
format: 1
genre: slitherlink
id: slitherlink-easy-1
title: Easy 1
grid: |
  . . . . . .
  3 1 2 0 2 1
  . . . . . .
  3 2 3 1 1 1
  2 2 . . 1 0
  . . . . . .
solution:
  lines: |
    .  es sw es sw es sw
    es nw ne nw ne nw ns
    ne ew ew sw es sw ns
    es sw es nw ns ne nw
    ns ns ne sw ns .  .
    ns ne ew nw ns .  .
    ne ew ew ew nw .  .
meta:
  difficulty: easy
  effort: 592
---
format: 1
genre: slitherlink
id: slitherlink-easy-2
title: Easy 2
grid: |
  . 2 . 3 1 . 0
  . 1 . 1 3 . .
  3 3 . 1 1 . 2
  . . 2 . 3 . .
  2 . 3 1 . 1 2
  . . 2 1 . 2 .
  2 . 2 2 . 2 .
solution:
  lines: |
    es ew sw es sw .  .  .
    ns .  ne nw ns es sw .
    ns es sw .  ne nw ne sw
    ne nw ne ew sw es sw ns
    es ew ew sw ne nw ns ns
    ns es ew nw .  .  ns ns
    ns ne ew ew ew ew nw ns
    ne ew ew ew ew ew ew nw
meta:
  difficulty: easy
  effort: 1377
---
format: 1
genre: slitherlink
id: slitherlink-medium-1
title: Medium 1
grid: |
  3 2 2 2 . . 3
  2 2 . . . . .
  2 . . 2 2 1 2
  1 . 1 . . 3 2
  . . 3 . . 2 0
  . . 2 1 1 . .
  1 . 2 3 2 . 1
solution:
  lines: |
    es sw es ew ew sw es sw
    ns ns ns es sw ne nw ns
    ns ns ns ns ne sw .  ns
    ns ne nw ne sw ns es nw
    ns es ew sw ns ne nw .
    ne nw es nw ne ew sw .
    .  es nw es sw .  ns .
    .  ne ew nw ne ew nw .
meta:
  difficulty: medium
  effort: 2382
---
format: 1
genre: slitherlink
id: slitherlink-medium-2
title: Medium 2
grid: |
  . 3 2 2 2 . . .
  . 2 . . 1 2 3 2
  . 2 2 3 . 3 . 1
  2 2 . . . 1 . 2
  1 . 3 . . . 3 1
  2 . 2 . 0 1 3 .
  2 3 2 2 . . 1 .
  . . . 1 2 1 1 .
solution:
  lines: |
    es sw es ew sw es ew ew sw
    ns ne nw .  ns ne ew sw ns
    ns es ew sw ns es ew nw ns
    ns ns .  ne nw ne ew sw ns
    ns ne ew sw .  .  es nw ns
    ns es ew nw .  .  ne sw ns
    ns ns es ew sw es ew nw ns
    ns ne nw .  ne nw .  .  ns
    ne ew ew ew ew ew ew ew nw
meta:
  difficulty: medium
  effort: 3231
---
format: 1
genre: slitherlink
id: slitherlink-hard-1
title: Hard 1
grid: |
  2 . . 3 1 2 2 1
  . 2 1 . . . 3 .
  . . . . . . . .
  1 2 . 3 . 1 . 3
  2 . 2 . 3 . 3 1
  . . . . . . . .
  . 1 . . . 1 2 .
  2 2 1 2 2 . . 2
solution:
  lines: |
    es ew sw es ew ew ew sw .
    ns es nw ne sw es sw ns .
    ns ns es ew nw ns ne nw .
    ns ne nw es sw ns .  es sw
    ns es ew nw ns ns es nw ns
    ns ns es sw ne nw ne sw ns
    ns ne nw ns .  .  .  ns ns
    ne sw .  ne ew ew ew nw ns
    .  ne ew ew ew ew ew ew nw
meta:
  difficulty: hard
  effort: 7130
---
format: 1
genre: slitherlink
id: slitherlink-hard-2
title: Hard 2
grid: |
  2 . . 1 . 1 . . 2
  . 3 . . 3 . . 2 .
  3 . 3 . . . 2 . 3
  . . . . . . . . .
  1 . . 2 . 1 . . 3
  . 1 . 2 3 3 . 3 .
  2 2 . 2 . 1 . 1 2
  . 3 2 . 1 . 1 1 .
  2 . 2 . . . 1 . 3
solution:
  lines: |
    es ew ew ew ew ew ew ew ew sw
    ns es sw .  es sw es ew sw ns
    ns ns ne sw ns ns ne sw ns ns
    ne nw es nw ns ne sw ns ne nw
    .  .  ns es nw .  ns ne ew sw
    es sw ne nw es sw ns es ew nw
    ns ns es ew nw ne nw ne ew sw
    ns ns ns es sw .  .  .  .  ns
    ns ne nw ns ns es ew ew sw ns
    ne ew ew nw ne nw .  .  ne nw
meta:
  difficulty: hard
  effort: 10193
---
format: 1
genre: slitherlink
id: slitherlink-expert-1
title: Expert 1
grid: |
  3 2 2 3 2 . . . .
  . . 2 . 2 2 . 2 1
  1 . . 2 2 . . . 3
  3 . . 2 2 . 2 . 1
  2 . . 3 2 2 . . 2
  2 . 1 . 1 2 . . 1
  2 . . . 2 3 . . 1
  1 2 . 1 1 . 2 . .
  . . . . 2 2 2 1 2
solution:
  lines: |
    es sw .  es sw es ew ew sw .
    ns ne ew nw ns ne sw es nw .
    ns .  es sw ne sw ns ns es sw
    ns es nw ne sw ns ns ne nw ns
    ne nw es sw ns ns ne ew sw ns
    es ew nw ne nw ne sw es nw ns
    ns es ew ew ew sw ns ns .  ns
    ns ne sw .  .  ne nw ns .  ns
    ns .  ne ew ew ew ew nw .  ns
    ne ew ew ew ew ew ew ew ew nw
meta:
  difficulty: expert
  effort: 14651
---
format: 1
genre: slitherlink
id: slitherlink-expert-2
title: Expert 2
grid: |
  2 . . . . . 1 3 . .
  3 1 . . 3 . 1 . . 2
  . . . 1 . 2 2 3 3 .
  . 2 2 . 3 . 1 2 . .
  . 3 . . 2 1 . . . .
  . . . . 3 1 . . 2 .
  . . 1 3 . 2 . 2 1 .
  . 2 1 2 1 . 3 . . .
  1 . . 1 . 2 . . 3 2
  . . 3 2 . . . . . 2
solution:
  lines: |
    .  es sw es ew sw .  es sw .  .
    es nw ns ns es nw .  ns ne ew sw
    ne sw ne nw ne ew sw ns es sw ns
    es nw es ew ew sw ns ne nw ns ns
    ns es nw es ew nw ns es ew nw ns
    ns ne sw ns es sw ne nw es ew nw
    ns es nw ns ns ns .  es nw .  .
    ns ns .  ne nw ne sw ns es ew sw
    ns ne ew ew ew sw ne nw ne sw ns
    ns .  es sw .  ne ew ew ew nw ns
    ne ew nw ne ew ew ew ew ew ew nw
meta:
  difficulty: expert
  effort: 27809
