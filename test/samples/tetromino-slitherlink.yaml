format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-example
title: Example
grid: |
  3 . 2 3 .
  2 . . . .
  . . . . .
  1 . 3 . .
  2 . . 2 2
pieces: |
  . . . . a
  . . . a a
  . . . . a
  . . . . .
  . . . . .
solution:
  lines: |
    es sw es ew sw .
    ns ns ns es nw .
    ns ne nw ne sw .
    ns .  es sw ne sw
    ns .  ns ns .  ns
    ne ew nw ne ew nw
meta:
  difficulty: easy
  effort: 600
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-easy-1
title: Easy 1
grid: |
  . . . . 1
  1 . 3 . .
  1 . . . .
  . 1 1 . .
  . 3 1 0 .
pieces: |
  . . . . .
  . . . . .
  . . . . .
  . . a a a
  . . . a .
solution:
  lines: |
    es ew ew ew sw .
    ns .  es sw ns .
    ns .  ns ns ne sw
    ns .  ns ne sw ns
    ne sw ns .  ne nw
    .  ne nw .  .  .
meta:
  difficulty: easy
  effort: 884
---
format: 1
genre: tetromino-slitherlink
id: tetromino-slitherlink-easy-2
title: Easy 2
grid: |
  3 2 . . . .
  2 . . 1 . 2
  1 1 . 1 0 .
  . . . . . 1
  . . 1 . . 1
  . . 2 . 3 .
pieces: |
  . . . . . .
  . . a a a .
  . . a b b .
  . . . b . .
  . . . b . .
  . . . . . .
solution:
  lines: |
    es sw es ew ew sw .
    ns ns ne sw .  ne sw
    ns ne ew nw .  .  ns
    ns .  es ew sw .  ns
    ns es nw es nw .  ns
    ns ne sw ns es sw ns
    ne ew nw ne nw ne nw
meta:
  difficulty: easy
  effort: 1182
