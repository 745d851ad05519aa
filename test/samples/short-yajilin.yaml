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
