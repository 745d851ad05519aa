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
---
format: 1
genre: country-road
id: country-road-medium-1
title: Medium 1
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . 1 . . .
regions: |
  a b b c c
  a b c c d
  a b b d d
  a e e e d
  a f f f f
solution:
  lines: |
    es sw .  es sw
    ns ns es nw ns
    ns ne nw .  ns
    ns es ew ew nw
    ne nw .  .  .
meta:
  difficulty: medium
  effort: 582
---
format: 1
genre: country-road
id: country-road-medium-2
title: Medium 2
grid: |
  4 . . . . . . .
  . . . . . . 2 .
  . . 4 . . . . .
  . . . . . . . .
  . . . . 4 . . .
  2 . . . . . . .
  . 4 . . . . . .
  . . . . . . . .
regions: |
  a a a a b b c c
  d e e a b b f c
  d e g h h h f c
  d e g h f f f i
  d e g g j i i i
  k l l g j m m m
  k n l l j j o m
  k n n n n n o o
solution:
  lines: |
    es ew ew ew sw es ew sw
    ns es sw .  ne nw .  ns
    ns ns ns es ew sw .  ns
    ns ns ns ns es nw .  ns
    ns ns ne nw ns es ew nw
    ns ne sw .  ns ne ew sw
    ne sw ne sw ne ew sw ns
    .  ne ew nw .  .  ne nw
meta:
  difficulty: medium
  effort: 7998
---
format: 1
genre: country-road
id: country-road-hard-1
title: Hard 1
grid: |
  . . . . 1 . .
  . . . . . . .
  . . . . . 6 .
  . . . . . . .
  . . . . . 3 .
  . . . . . . .
  . . . . . . .
regions: |
  a a a a b b b
  c d a b b b b
  c d d e e f f
  c c d g e e f
  c h i g g j f
  h h i k g j f
  h h k k j j f
solution:
  lines: |
    es ew ew sw .  .  .
    ne sw .  ns .  .  .
    .  ne sw ne sw es sw
    .  .  ns .  ne nw ns
    .  es nw .  es sw ns
    es nw .  es nw ns ns
    ne ew ew nw .  ne nw
meta:
  difficulty: hard
  effort: 4858
---
format: 1
genre: country-road
id: country-road-hard-2
title: Hard 2
grid: |
  . 3 . . . . 4 . .
  . . . . . . . . .
  . 1 4 4 . . . . .
  . . . . 5 . . . .
  . . . . . . . . .
  . . . 5 . . . . .
  . 4 . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
regions: |
  a b b b c c d d d
  a b b e e c c c d
  a f g h e e e d d
  f f g h i i e j k
  l l g h h i e j k
  l l g m m i i j k
  n o o m m p q q r
  n o o m p p p r r
  n n n s s s s r r
solution:
  lines: |
    es ew ew ew ew sw .  es sw
    ns .  .  es sw ne ew nw ns
    ne ew sw ns ne ew sw .  ns
    .  .  ns ns es sw ne sw ns
    es sw ns ne nw ns .  ns ns
    ns ns ns es sw ne sw ne nw
    ns ns ns ns ns .  ne ew sw
    ns ne nw ns ne ew ew sw ns
    ne ew ew nw .  .  .  ne nw
meta:
  difficulty: hard
  effort: 18246
---
format: 1
genre: country-road
id: country-road-expert-1
title: Expert 1
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . 4 . . . .
  . . . . . . . .
  . . 3 . . . . .
  . . . . . . . .
  2 . . . . 3 . .
  . . . . . . . .
regions: |
  a b b b c c c d
  a e b c c c d d
  a e e f f g g h
  i e e f j g j h
  i i k f j j j h
  l l k k m h h h
  n l k k m o o h
  n n n m m o o o
solution:
  lines: |
    es ew sw .  es ew sw .
    ns .  ne ew nw .  ne sw
    ne ew sw es ew sw .  ns
    .  es nw ns .  ne sw ns
    es nw .  ns es ew nw ns
    ne sw .  ns ns .  .  ns
    .  ns es nw ns es ew nw
    .  ne nw .  ne nw .  .
meta:
  difficulty: expert
  effort: 21362
---
format: 1
genre: country-road
id: country-road-expert-2
title: Expert 2
grid: |
  . . . 5 . . . . . .
  . . . . . . . 4 . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  2 . . . . . . . . .
  . . 3 . . . . . . .
  . . . . . 4 . 2 . .
  . . . . . . . . . .
regions: |
  a a a b b c d d d d
  a a b b b c e f f f
  g h h h h i e f f j
  g g k k h i l m j j
  g n k k o l l m p j
  n n n n o l q m p j
  r r n o o l q m p p
  r r s o o q q t t t
  s s s u u v v w w t
  s u u u u v v w w w
solution:
  lines: |
    es ew sw es sw es sw .  .  .
    ne sw ne nw ne nw ns es ew sw
    .  ne ew ew sw es nw ns .  ns
    es ew sw es nw ne sw ns es nw
    ns .  ne nw .  es nw ns ns .
    ne ew sw .  es nw .  ns ns .
    .  es nw es nw .  es nw ne sw
    .  ns .  ne ew ew nw .  .  ns
    es nw .  es ew sw es ew ew nw
    ne ew ew nw .  ne nw .  .  .
meta:
  difficulty: expert
  effort: 28312
