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
  a a b b c
  a b b b c
  a b a d d
  a a a d d
  e e e e e
turns: 2
solution:
  lines: |
    es ew ew ew sw
    ns es ew ew nw
    ns ne ew sw .
    ns .  es nw .
    ne ew nw .  .
meta:
  difficulty: easy
  effort: 137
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
  a a a a b c
  d a c a b c
  d a c c c c
  a a c e c f
  a f e e e f
  a f f f f f
turns: 2
solution:
  lines: |
    .  .  .  .  es sw
    es ew ew ew nw ns
    ne sw .  .  .  ns
    .  ne sw .  .  ns
    .  .  ne sw .  ns
    .  .  .  ne ew nw
meta:
  difficulty: easy
  effort: 164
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
  a a a a b b b
  a a c c c c b
  d a a a c b b
  d d e a f f b
  d e e e e f b
  e e e f f f f
  g g g g f f f
turns: 4
solution:
  lines: |
    .  .  es sw es ew sw
    .  .  ns ne nw es nw
    es ew nw es sw ns .
    ne sw .  ns ns ne sw
    es nw .  ns ne sw ns
    ns es sw ns .  ne nw
    ne nw ne nw .  .  .
meta:
  difficulty: easy
  effort: 1420
---
format: 1
genre: loop-battle
id: loop-battle-medium-1
title: Medium 1
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a a a a b b
  c a a d d b b
  c a a e d d b
  c c a e d d b
  f f e e d d b
  f f e e g d b
  f f e e g g g
turns: 4
solution:
  lines: |
    .  .  es ew sw es sw
    es ew nw es nw ns ns
    ne ew sw ne ew nw ns
    es sw ns es ew ew nw
    ns ne nw ne ew ew sw
    ne sw .  .  es sw ns
    .  ne ew ew nw ne nw
meta:
  difficulty: medium
  effort: 2164
---
format: 1
genre: loop-battle
id: loop-battle-medium-2
title: Medium 2
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a a a b c c c
  a b b b b b c d
  a b b c c c c d
  b b e e e e c d
  f b f f g d d d
  f f f g g g g g
  f g g g g h h g
  g g g g g h h g
turns: 4
solution:
  lines: |
    es sw .  es ew ew ew sw
    ns ne ew nw .  .  es nw
    ne ew sw es sw .  ns .
    .  .  ne nw ne sw ns .
    .  es ew ew ew nw ne sw
    es nw es ew sw .  .  ns
    ne ew nw .  ns es sw ns
    .  .  .  .  ne nw ne nw
meta:
  difficulty: medium
  effort: 5067
---
format: 1
genre: loop-battle
id: loop-battle-hard-1
title: Hard 1
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a a a a b b c
  d e e e b b c c
  d e e e b b b c
  d e e e b b b c
  d d e e f c c c
  e e e g f f f c
  e g g g h h h c
  e g g g h c c c
turns: 4
solution:
  lines: |
    es sw es sw .  .  .  .
    ns ne nw ne ew ew ew sw
    ne ew ew ew ew sw es nw
    es ew ew ew ew nw ne sw
    ne sw es ew sw .  .  ns
    .  ns ns es nw es sw ns
    .  ns ns ns es nw ne nw
    .  ne nw ne nw .  .  .
meta:
  difficulty: hard
  effort: 9076
---
format: 1
genre: loop-battle
id: loop-battle-hard-2
title: Hard 2
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
regions: |
  a a a a b c c d
  a e a b b c c d
  e e e b b b c d
  e e e b f b b d
  g e f f f b b d
  g e e e f f d d
  g f e e f h d d
  g f f f f h h h
turns: 4
solution:
  lines: |
    .  es sw es ew sw .  .
    .  ns ne nw .  ne sw .
    .  ns .  es sw .  ne sw
    .  ns es nw ne ew ew nw
    es nw ns .  es ew ew sw
    ne sw ne ew nw .  .  ns
    es nw .  .  .  es sw ns
    ne ew ew ew ew nw ne nw
meta:
  difficulty: hard
  effort: 6596
---
format: 1
genre: loop-battle
id: loop-battle-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
regions: |
  a a a a b b b b b
  a c c c b d b b b
  e e c f f d d d b
  e e e f f b b b b
  e e f f b b g g g
  e e e f b g g g g
  e h h h g g g g i
  h h h h h h g i i
  h h h h h g g i i
turns: 4
solution:
  lines: |
    es sw es sw .  .  .  .  .
    ns ne nw ne ew sw .  .  .
    ns .  es ew ew nw es sw .
    ns .  ns .  es ew nw ne sw
    ne sw ne sw ns .  .  .  ns
    es nw .  ne nw .  .  .  ns
    ns .  .  .  .  es sw es nw
    ns .  .  .  es nw ns ne sw
    ne ew ew ew nw .  ne ew nw
meta:
  difficulty: expert
  effort: 9591
---
format: 1
genre: loop-battle
id: loop-battle-expert-2
title: Expert 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a b b c c c
  d a a b c e c
  d d d b c e c
  d d f b b e e
  d d f f f f e
  f f f f g g e
  f f f f g g g
turns: 4
solution:
  lines: |
    es sw es sw .  .  .
    ns ne nw ns es ew sw
    ns .  .  ne nw es nw
    ne sw .  es ew nw .
    es nw .  ne ew ew sw
    ns .  es ew sw es nw
    ne ew nw .  ne nw .
meta:
  difficulty: expert
  effort: 7444
