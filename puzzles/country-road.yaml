format: 1
genre: country-road
id: country-road-example
title: Example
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
  difficulty: easy
  effort: 113
---
format: 1
genre: country-road
id: country-road-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . . . 2 . .
  . . . . . 3
  1 . . . . .
  . . . . . .
regions: |
  a a a b b b
  c c a d d b
  c c c e d d
  f f f e e g
  h h f e g g
  h h h e g g
solution:
  lines: |
    .  .  es sw .  .
    es sw ns ne sw .
    ns ne nw .  ne sw
    ne ew sw .  .  ns
    .  .  ns es ew nw
    .  .  ne nw .  .
meta:
  difficulty: easy
  effort: 182
---
format: 1
genre: country-road
id: country-road-easy-2
title: Easy 2
grid: |
  4 . . . 2 . .
  . . . . . . .
  2 . . . . . .
  . . . . . . .
  5 4 . . . . .
  . . . . . . .
  . . . . 3 . .
regions: |
  a b b b c c c
  a a b b b c c
  d a b e e f g
  d d b e e f g
  h i i j e f g
  h h i j j f g
  h h i j k k k
solution:
  lines: |
    es ew ew sw .  .  .
    ne sw .  ne sw es sw
    .  ns .  es nw ns ns
    es nw .  ne sw ns ns
    ns es sw .  ne nw ns
    ns ns ns es sw .  ns
    ne nw ne nw ne ew nw
meta:
  difficulty: easy
  effort: 295
---
format: 1
genre: country-road
id: country-road-medium-1
title: Medium 1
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
  difficulty: medium
  effort: 280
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
  effort: 472
---
format: 1
genre: country-road
id: country-road-hard-1
title: Hard 1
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
  difficulty: hard
  effort: 599
---
format: 1
genre: country-road
id: country-road-hard-2
title: Hard 2
grid: |
  . . . . 1 . 4 . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . 5 . . . . . . .
  . . . . . . . . .
  . . . . 2 . . . .
  5 . . . . . . . .
  . . . . . . . . .
regions: |
  a a a b c c d e e
  a f b b c c d e e
  f f g b c d d d e
  g g g h h d d i i
  j k k h h i i i l
  j k k k h l l l l
  j j m m n n n o o
  p p p m q q n n o
  p p m m q q r r s
solution:
  lines: |
    es ew ew sw .  .  es sw .
    ne sw .  ns .  .  ns ne sw
    .  ne sw ne ew ew nw .  ns
    es ew nw es sw .  .  es nw
    ns es ew nw ns es ew nw .
    ns ne ew sw ns ne ew sw .
    ns .  es nw ne sw .  ne sw
    ns es nw .  es nw .  .  ns
    ne nw .  .  ne ew ew ew nw
meta:
  difficulty: hard
  effort: 761
---
format: 1
genre: country-road
id: country-road-expert-1
title: Expert 1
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
  difficulty: expert
  effort: 729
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
  effort: 843
