format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-example
title: Example
grid: |
  2 . 1 1 .
  1 . . . .
  2 . . . 1
  . . . . 3
  . 0 0 . 1
pieces: |
  . . . . .
  . . a . .
  . . a b .
  . . a b b
  . . a b .
solution:
  lines: |
    es ew sw .  .  .
    ns .  ns es ew sw
    ns .  ne nw .  ns
    ne ew ew ew sw ns
    .  .  .  .  ne nw
    .  .  .  .  .  .
meta:
  difficulty: easy
  effort: 610
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-easy-1
title: Easy 1
grid: |
  3 . 2 2 . 3
  . . 2 0 . .
  1 . 3 1 . 2
  . 2 . . 3 .
  . . . . . .
  3 1 2 3 1 1
pieces: |
  . . . . . .
  . a a a . .
  . . a . . .
  . . . . . .
  . . . . . .
  . . . . . .
solution:
  lines: |
    es sw .  es ew ew sw
    ns ne ew nw .  es nw
    ns .  es sw .  ne sw
    ns es nw ns es sw ns
    ns ns es nw ns ns ns
    ns ns ne sw ns ne nw
    ne nw .  ne nw .  .
meta:
  difficulty: easy
  effort: 2551
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-easy-2
title: Easy 2
grid: |
  1 . 2 . . . 3
  . 2 1 0 1 . .
  2 . . . 0 . 3
  . . . . . . .
  3 . 2 . . . 2
  . . 2 1 2 3 .
  3 . . . 3 . 2
pieces: |
  . . . . . . .
  . a a a . b b
  . . a . b b .
  . . c c c . .
  . . . c . . .
  . . . . . . .
  . . . . . . .
solution:
  lines: |
    .  .  es ew ew ew ew sw
    es ew nw .  .  es ew nw
    ns es ew sw .  ne ew sw
    ns ns es nw .  .  es nw
    ns ns ns es sw .  ne sw
    ne nw ns ns ne ew sw ns
    es ew nw ns es ew nw ns
    ne ew ew nw ne ew ew nw
meta:
  difficulty: easy
  effort: 2640
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-medium-1
title: Medium 1
grid: |
  2 3 . 2 . . .
  2 . . 0 . 1 3
  . . . . . 2 .
  2 0 . . 2 3 .
  . . . 1 . 3 .
  . 2 1 1 1 . .
  . 2 . . . . 3
pieces: |
  . a b b . . .
  . a . b b . .
  . a . . . . .
  . a . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
solution:
  lines: |
    .  es sw es ew ew sw .
    es nw ne nw .  .  ne sw
    ns es ew sw es ew ew nw
    ne nw .  ns ns es ew sw
    es sw es nw ns ne sw ns
    ns ne nw .  ne ew nw ns
    ns es ew ew sw es sw ns
    ne nw .  .  ne nw ne nw
meta:
  difficulty: medium
  effort: 2783
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-medium-2
title: Medium 2
grid: |
  3 . 2 2 . . 2 2
  2 . 2 2 . . . .
  . . 2 2 2 3 1 3
  . . 2 . . 2 2 3
  2 1 2 . . 1 . .
  3 2 2 2 1 3 . .
  . . . . 1 1 . 2
  2 1 . . 1 1 . 2
pieces: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . a .
  . . . . . . a .
  . . . . . . a .
  . . . . . . a .
solution:
  lines: |
    es ew sw es ew ew ew sw .
    ne sw ns ns es ew sw ne sw
    .  ns ns ns ns es nw es nw
    es nw ns ns ns ne sw ne sw
    ns .  ns ns ne sw ne ew nw
    ne sw ns ns .  ns es sw .
    es nw ns ne sw ne nw ne sw
    ns .  ne ew nw .  .  .  ns
    ne ew ew ew ew ew ew ew nw
meta:
  difficulty: medium
  effort: 4784
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-hard-1
title: Hard 1
grid: |
  . 3 . . . . 1 .
  1 . 1 . 2 . 1 .
  . . 1 2 3 . . 3
  . . . . . 1 . 2
  2 . 2 . . . . .
  2 . . 1 2 2 . .
  . 2 . 3 . 0 . 1
  . 2 . . . . 1 .
pieces: |
  . . . . a a a a
  . . . . . . . .
  . . . b b . . .
  . . b b . . . .
  . . . . . . c .
  . . . . . . c .
  . . . . . c c .
  . . . . . . . .
solution:
  lines: |
    es sw es sw es ew sw .  .
    ns ne nw ns ne sw ns .  .
    ns es sw ne sw ns ns es sw
    ns ns ns .  ne nw ns ns ns
    ns ns ns .  es sw ns ns ns
    ns ns ne ew nw ns ns ns ns
    ns ns es sw es nw ne nw ns
    ns ns ns ne nw .  .  .  ns
    ne nw ne ew ew ew ew ew nw
meta:
  difficulty: hard
  effort: 11032
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-hard-2
title: Hard 2
grid: |
  3 . . . . . . . 2
  . . . . . . . . .
  2 2 2 3 2 2 2 1 2
  3 . 2 1 . 3 3 . 3
  . 1 . . 3 . . 2 .
  . . . . . . . . .
  . . . . 1 . . . .
  . . . 0 . 3 . . .
  3 . . 2 . 2 . . 1
pieces: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . a . . . . .
  . . a a . . b b b
  . . a . . . . b .
solution:
  lines: |
    es sw es ew ew ew ew ew ew sw
    ns ne nw es ew ew ew ew sw ns
    ne ew sw ns es ew ew sw ne nw
    es sw ns ne nw es sw ns es sw
    ns ns ne sw es nw ne nw ns ns
    ns ns .  ns ne ew ew ew nw ns
    ns ne sw ns .  es ew sw .  ns
    ne sw ne nw .  ne sw ne sw ns
    es nw es sw .  es nw .  ne nw
    ne ew nw ne ew nw .  .  .  .
meta:
  difficulty: hard
  effort: 11369
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-expert-1
title: Expert 1
grid: |
  1 1 2 2 . . 1 .
  . 2 . . 2 2 . .
  . 2 1 . . 1 . 2
  1 . 2 . . . 2 2
  2 2 . . . 2 . 2
  3 . 1 . . 0 1 .
  . . 1 1 . . 0 .
  . 3 . . 3 3 2 2
pieces: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . a . . . . .
  . . a a a . . .
  . . . b . . . .
  . . . b . . . .
  . . b b . . . .
solution:
  lines: |
    .  .  .  es ew ew ew ew sw
    es ew ew nw es ew sw es nw
    ne ew ew ew nw .  ns ne sw
    .  es sw es ew sw ne sw ns
    .  ns ns ns .  ne sw ns ns
    es nw ne nw .  .  ne nw ns
    ne ew sw .  .  .  .  .  ns
    .  es nw es sw es sw .  ns
    .  ne ew nw ne nw ne ew nw
meta:
  difficulty: expert
  effort: 6608
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-expert-2
title: Expert 2
grid: |
  2 2 2 1 2 . 2 . 3
  . . 2 2 3 2 1 2 .
  3 1 1 2 . . . . .
  . . . . . . 3 . .
  . 3 . . 2 . . 1 .
  . . 2 . . . . . .
  . . . . . 2 2 2 1
  . 0 1 2 2 1 2 . .
  0 . 0 . 2 3 3 2 2
pieces: |
  . . . . . . . . .
  . . . . . . . . .
  . . a . . . . . .
  . . a a . . . . .
  . . . a . . . . .
  . . . b b b b . .
  c c . . . . . . .
  . c c . . d d d .
  . . . . . . d . .
solution:
  lines: |
    es ew ew ew ew ew ew sw es sw
    ns es ew sw es ew sw ne nw ns
    ns ns .  ns ne sw ns es sw ns
    ne nw .  ne ew nw ns ns ns ns
    .  es sw es sw .  ne nw ns ns
    es nw ne nw ne ew sw .  ns ns
    ns es ew sw es ew nw es nw ns
    ne nw .  ns ne ew ew nw .  ns
    .  .  .  ne ew sw es sw .  ns
    .  .  .  .  .  ne nw ne ew nw
meta:
  difficulty: expert
  effort: 11507
