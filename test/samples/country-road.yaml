format: 1
genre: country-road
id: country-road-example
title: Example
grid: |
  . . . . . .
  . . . . . .
  1 . . 3 . .
  . . . . . .
  . . 3 . . 3
  . . . . . .
regions: |
  a b b b b c
  a a a a c c
  d d d e e c
  d d e e e c
  f f g g g h
  f f f h h h
solution:
  lines: |
    es ew ew ew sw .
    ne ew ew sw ne sw
    .  .  .  ns .  ns
    .  es ew nw .  ns
    es nw es ew sw ns
    ne ew nw .  ne nw
meta:
  difficulty: easy
  effort: 809
---
format: 1
genre: country-road
id: country-road-easy-1
title: Easy 1
grid: |
  . . . . 2
  . 1 . . .
  . . . . .
  2 . . . .
  . . . . .
regions: |
  a a a b c
  a d b b c
  d d b b c
  e e e f c
  e f f f c
solution:
  lines: |
    es ew ew sw .
    ns .  es nw .
    ns .  ne ew sw
    ne sw .  es nw
    .  ne ew nw .
meta:
  difficulty: easy
  effort: 759
---
format: 1
genre: country-road
id: country-road-easy-2
title: Easy 2
grid: |
  1 6 . . . . .
  . . . . . . .
  . . . 6 . . 2
  2 . . . . . .
  . . . . . . .
  . . . . 4 . .
  . . . . . . .
regions: |
  a b b b c c c
  a a b b c d c
  e e b f f d g
  h e e f f d g
  h i i f f d g
  h h i j k d g
  h h i j k k k
solution:
  lines: |
    .  es ew sw es ew sw
    .  ns es nw ns es nw
    es nw ne sw ns ns .
    ns .  .  ns ns ns .
    ne ew sw ne nw ne sw
    .  .  ns es sw .  ns
    .  .  ne nw ne ew nw
meta:
  difficulty: easy
  effort: 1447
