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
  a a a b b b b
  c c b b b b b
  c c c b b d d
  c c c c e e f
  c c g g e f f
  c c g g g f f
  g g g g g g g
turns: 2
solution:
  lines: |
    es ew sw .  .  .  .
    ns .  ne sw .  .  .
    ns .  .  ns .  es sw
    ns .  .  ne sw ns ns
    ns .  .  .  ne nw ns
    ns es ew ew ew ew nw
    ne nw .  .  .  .  .
meta:
  difficulty: medium
  effort: 1594
---
format: 1
genre: loop-battle
id: loop-battle-medium-2
title: Medium 2
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a a b b c
  a a a a c c
  a d d d d c
  e d f f d c
  e f f f d d
  e e e f f f
turns: 2
solution:
  lines: |
    .  .  .  es sw .
    es ew ew nw ns .
    ns .  .  .  ne sw
    ns es ew ew ew nw
    ns ne sw .  .  .
    ne ew nw .  .  .
meta:
  difficulty: medium
  effort: 600
---
format: 1
genre: loop-battle
id: loop-battle-hard-1
title: Hard 1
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
  c c c a b b d
  e e c c c b d
  e e e e d d d
  f f e d d d d
  f f e g d g d
  f g g g g g g
turns: 4
solution:
  lines: |
    es ew ew sw es ew sw
    ns .  es nw ne sw ns
    ns .  ne sw es nw ns
    ne sw .  ne nw .  ns
    es nw .  .  .  es nw
    ns es sw .  .  ne sw
    ne nw ne ew ew ew nw
meta:
  difficulty: hard
  effort: 6870
---
format: 1
genre: loop-battle
id: loop-battle-hard-2
title: Hard 2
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
  a a b b b c c c d
  a b b b b c d d d
  a a a b c c c c c
  a e f f c c c c c
  f e e f g c g c c
  f e f f g g g g c
  f f f f f h g g g
  f f f f f h h g h
  i i i i h h h h h
turns: 4
solution:
  lines: |
    es ew ew sw es ew ew ew sw
    ns .  .  ns ne ew sw es nw
    ne ew sw ne ew sw ns ns .
    es sw ns .  .  ns ns ne sw
    ns ne nw .  .  ns ne sw ns
    ns es sw .  .  ne ew nw ns
    ns ns ns es sw es sw .  ns
    ns ns ns ns ne nw ne ew nw
    ne nw ne nw .  .  .  .  .
meta:
  difficulty: hard
  effort: 6100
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
  a a b b b b b c c
  a a d d d d c c c
  e e e d c c c f f
  e e d d c g f f f
  e e e d d g f f g
  h h e e d g g g g
  h h h h g g i i i
  h h h h i i i i i
  h h h i i i i i i
turns: 2
solution:
  lines: |
    .  .  .  es ew ew sw .  .
    es sw .  ns .  .  ns .  .
    ns ns .  ns .  es nw .  .
    ns ns .  ns .  ns .  es sw
    ns ne ew nw .  ns .  ns ns
    ns .  es ew sw ns .  ns ns
    ns .  ns .  ne nw .  ns ns
    ns .  ne ew ew ew ew nw ns
    ne ew ew ew ew ew ew ew nw
meta:
  difficulty: expert
  effort: 20733
---
format: 1
genre: loop-battle
id: loop-battle-expert-2
title: Expert 2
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
  a b b b b b c d d
  a a a b b b c d d
  a e a b b c c f d
  e e e b b g g f f
  e h e e g g g f f
  e h h h h h g g f
  e h h h h h h g f
  i i h i h h g g f
  i i i i i g g f f
turns: 2
solution:
  lines: |
    es ew ew ew ew ew ew sw .
    ns .  .  .  .  .  es nw .
    ns .  es ew ew sw ns .  .
    ns .  ns es sw ns ns .  .
    ns .  ne nw ns ns ns .  .
    ns .  .  .  ns ns ne ew sw
    ns es ew ew nw ns .  .  ns
    ne nw .  .  .  ns .  .  ns
    .  .  .  .  .  ne ew ew nw
meta:
  difficulty: expert
  effort: 36074
