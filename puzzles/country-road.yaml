format: 1
genre: country-road
id: country-road-example
title: Example
grid: |
  5 . . . 3
  . . . . .
  . 4 . . .
  . . . 2 .
  . . . . .
regions: |
  a a b b c
  a a b b c
  a d e e c
  d d e f f
  d e e e f
solution:
  lines: |
    es sw .  es sw
    ns ne ew nw ns
    ne sw .  .  ns
    es nw .  es nw
    ne ew ew nw .
meta:
  difficulty: easy
  effort: 450
---
format: 1
genre: country-road
id: country-road-easy-1
title: Easy 1
grid: |
  . . . . . .
  . 5 . . . .
  4 . . . . .
  . . . . . .
  . . 4 . . .
  . . . . . .
regions: |
  a a a b b b
  a c d d b e
  f c d d e e
  f c c d e g
  f c h h h g
  f c h h g g
solution:
  lines: |
    es ew ew ew sw .
    ns es sw .  ne sw
    ns ns ne sw es nw
    ns ns .  ns ne sw
    ns ns es nw .  ns
    ne nw ne ew ew nw
meta:
  difficulty: easy
  effort: 529
---
format: 1
genre: country-road
id: country-road-easy-2
title: Easy 2
grid: |
  . . . . . 4 .
  5 . . 1 . . 4
  . . . . . . .
  . . . . 3 . .
  7 . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a a b b c c
  d d a e b c f
  d d e e e c f
  d d g g h f f
  i g g g h h j
  i i i h h k j
  i i i k k k j
solution:
  lines: |
    .  .  es ew sw es sw
    es ew nw .  ns ns ns
    ne sw .  .  ne nw ns
    .  ne ew sw es ew nw
    es ew ew nw ne ew sw
    ns es sw .  .  es nw
    ne nw ne ew ew nw .
meta:
  difficulty: easy
  effort: 614
---
format: 1
genre: country-road
id: country-road-medium-1
title: Medium 1
grid: |
  4 . . . . . 4
  . . . . . . .
  5 . . . 2 . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  2 . . . . . .
regions: |
  a a a b c c d
  a a a b c c d
  e e f b g c d
  e e f b g g d
  h e f f g i i
  h h h i i i j
  k k k j j j j
solution:
  lines: |
    .  es sw .  es ew sw
    .  ns ns .  ne sw ns
    es nw ns .  es nw ns
    ne sw ns es nw .  ns
    es nw ne nw .  es nw
    ne sw .  es ew nw .
    .  ne ew nw .  .  .
meta:
  difficulty: medium
  effort: 4045
---
format: 1
genre: country-road
id: country-road-medium-2
title: Medium 2
grid: |
  . . . . . . . .
  . . . . . . . .
  3 . . . . . . .
  . . 1 . . . . .
  . . . . . . . .
  . . . . 2 . . .
  . . . 4 . . . .
  1 . . . . . . .
regions: |
  a b b c c c d d
  a a b c e e d d
  f f b c e e d g
  f f h h i e j g
  k f h i i j j g
  k h h i l l j g
  k k k m m l l n
  o o o m m n n n
solution:
  lines: |
    es ew sw .  .  .  es sw
    ne sw ns .  es ew nw ns
    .  ns ne sw ne sw .  ns
    .  ns .  ne sw ne sw ns
    es nw .  es nw .  ns ns
    ns .  .  ne ew ew nw ns
    ne ew sw es sw .  .  ns
    .  .  ne nw ne ew ew nw
meta:
  difficulty: medium
  effort: 6797
---
format: 1
genre: country-road
id: country-road-hard-1
title: Hard 1
grid: |
  4 . . . . . . .
  . 3 . . . . . .
  . . . . . . . .
  . 5 . 6 . . . .
  . . . . . . . .
  . . . . . . . .
  1 . 2 . . 5 . .
  . . . . . . . .
regions: |
  a b b b c d d e
  a f f f c c e e
  a a f f c g g h
  a i i j j g g h
  i i i j j g k h
  l l j j k k k h
  m l n n k o o h
  m m n n o o o h
solution:
  lines: |
    es ew sw .  es ew sw .
    ns .  ne sw ns .  ne sw
    ne sw .  ne nw es sw ns
    .  ne sw es sw ns ns ns
    es ew nw ns ne nw ns ns
    ne sw es nw es ew nw ns
    .  ns ns .  ns es sw ns
    .  ne nw .  ne nw ne nw
meta:
  difficulty: hard
  effort: 13242
---
format: 1
genre: country-road
id: country-road-hard-2
title: Hard 2
grid: |
  3 2 4 . 2 3 . . .
  . . . . . . . 3 .
  . 2 . 3 . . . . 5
  . . . . . . . . .
  . . . . . 3 . . .
  . . . . . . . . .
  . . . . . . . . .
  . 1 . . . . . 2 .
  . . . . . . . . .
regions: |
  a b c c d e f f g
  a b c c d e e h g
  a i i j k k k h l
  m i j j k h h h l
  m n j o k p p p l
  m n n o k k p p l
  m n o o q q p p l
  m r o o q q q s s
  r r r r r q q s s
solution:
  lines: |
    es sw es sw es sw .  es sw
    ns ns ns ne nw ne sw ns ns
    ns ne nw .  es ew nw ns ns
    ns .  es sw ns .  .  ns ns
    ns es nw ns ns es ew nw ns
    ns ns .  ns ne nw .  .  ns
    ns ns es nw es sw .  .  ns
    ne nw ne ew nw ns es ew nw
    .  .  .  .  .  ne nw .  .
meta:
  difficulty: hard
  effort: 25069
---
format: 1
genre: country-road
id: country-road-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . 4 . . . . 1 . .
  . . . . 4 . . . .
  . . 5 . . . . . .
  . . . . . . 4 . .
  . . 4 . . . . . .
  . . . . . . . . .
  3 . . . . . . 5 .
  . . . . . . . . .
regions: |
  a a a a b b b c c
  a d d d b b e e c
  f f f d g g g g g
  h h i i i j j j j
  h i i i k l m m j
  h h n k k l m o o
  n n n k k l m o o
  p q q q r l m s s
  p p p r r r s s s
solution:
  lines: |
    es ew ew ew sw es ew ew sw
    ne ew ew sw ne nw .  es nw
    .  es ew nw es ew ew nw .
    es nw es ew nw .  es ew sw
    ns .  ne sw es sw ns .  ns
    ne ew sw ns ns ns ns es nw
    es ew nw ne nw ns ns ns .
    ns es ew sw .  ne nw ne sw
    ne nw .  ne ew ew ew ew nw
meta:
  difficulty: expert
  effort: 19747
---
format: 1
genre: country-road
id: country-road-expert-2
title: Expert 2
grid: |
  7 . . . . . 2 . .
  . . . . . . . . .
  4 . 2 . . . . . .
  . . . . . . . . .
  . . . . 2 . . 6 .
  . . . . . . . . .
  . . . . . . . . 5
  . . . 4 . 4 . . .
  . . . . . . . . .
regions: |
  a a a a b b c d e
  a a a b b b c d e
  f a g g h h c d i
  f j j g h h h i i
  f f j g k k k l l
  f j j m n n l l l
  o j m m n n l l p
  o o o q q r r p p
  s s s q q r r p p
solution:
  lines: |
    es ew sw .  es sw .  es sw
    ne sw ne ew nw ne sw ns ns
    es nw .  .  es sw ne nw ns
    ns es sw es nw ne sw .  ns
    ne nw ns ns .  es nw es nw
    .  es nw ns es nw es nw .
    es nw .  ns ne sw ne ew sw
    ne ew sw ne sw ns es sw ns
    .  .  ne ew nw ne nw ne nw
meta:
  difficulty: expert
  effort: 33147
