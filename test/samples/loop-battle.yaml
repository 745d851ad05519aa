format: 1
genre: loop-battle
id: loop-battle-example
title: Example
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a b b c c
  a b d c d
  a b d d d
  a b b d d
  b b b e e
turns: 2
solution:
  lines: |
    es ew ew ew sw
    ns .  es sw ns
    ns es nw ns ns
    ne nw .  ns ns
    .  .  .  ne nw
meta:
  difficulty: easy
  effort: 340
---
format: 1
genre: loop-battle
id: loop-battle-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a a a b b
  a a b b b b
  a a c c b b
  d d c c c c
  d d d c e e
  d d d f f e
turns: 2
solution:
  lines: |
    es ew ew ew ew sw
    ns es sw .  .  ns
    ns ns ne sw .  ns
    ne nw .  ns .  ns
    .  .  .  ns es nw
    .  .  .  ne nw .
meta:
  difficulty: easy
  effort: 238
---
format: 1
genre: loop-battle
id: loop-battle-easy-2
title: Easy 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a b b b b b c
  a b b b b b c
  a a b d b c c
  e e e d d d d
  f f e e e g g
  f f g g e g g
  f f g g g g g
turns: 4
solution:
  lines: |
    es ew ew sw es ew sw
    ne ew sw ns ns es nw
    es sw ns ns ns ne sw
    ns ns ns ne nw es nw
    ns ne nw es sw ns .
    ns es sw ns ne nw .
    ne nw ne nw .  .  .
meta:
  difficulty: easy
  effort: 479
