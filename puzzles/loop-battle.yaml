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
  effort: 154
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
  effort: 177
---
format: 1
genre: loop-battle
id: loop-battle-easy-2
title: Easy 2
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
  difficulty: easy
  effort: 213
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
  effort: 361
---
format: 1
genre: loop-battle
id: loop-battle-medium-2
title: Medium 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a b b c d d d
  a b e c c c d
  a a e e e d d
  a a e e e e d
  a f f f f e d
  a a g g e e d
  a a a g g g g
turns: 2
solution:
  lines: |
    .  es sw .  .  .  .
    .  ns ns .  es sw .
    .  ns ns .  ns ne sw
    .  ns ne ew nw .  ns
    .  ne ew sw .  .  ns
    es ew ew nw .  .  ns
    ne ew ew ew ew ew nw
meta:
  difficulty: medium
  effort: 343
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
  a b b b b b b
  a a c c c d b
  e e f c c d d
  e e f g c c d
  e f f g g g d
  f f g g g g d
  f f g g g g d
turns: 2
solution:
  lines: |
    .  .  .  es ew sw .
    es sw .  ns .  ns .
    ns ne ew nw .  ns .
    ns .  es ew sw ns .
    ne ew nw .  ns ns .
    .  .  .  .  ns ne sw
    .  .  .  .  ne ew nw
meta:
  difficulty: hard
  effort: 446
---
format: 1
genre: loop-battle
id: loop-battle-hard-2
title: Hard 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a b b b b b b
  a b a c b d e
  a a a c c d e
  a a a c c d d
  f f c c g g g
  f f f f g g g
  f f f f g g g
turns: 2
solution:
  lines: |
    es sw .  .  .  .  .
    ns ne ew ew ew ew sw
    ns .  .  .  .  es nw
    ns .  es ew ew nw .
    ns .  ne sw .  .  .
    ns .  .  ne sw .  .
    ne ew ew ew nw .  .
meta:
  difficulty: hard
  effort: 431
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
  effort: 940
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
  effort: 763
