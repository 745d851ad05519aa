---
format: 1
genre: country-road
id: country-road-10x10-bench-1
grid: |
  . . . 5 . . . . . .
  . . . . . 5 . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . 3 . . . . . . .
  . . . . . . . . . .
  . . . . . . . . 3 .
  1 . . . . 6 . . . .
  . . . . . . . . . .
regions: |
  a a b c c c d d d d
  a b b e c f f f f d
  g b b e c c h h f i
  g g g e e h h i i i
  j k k l l l h i m i
  j k n n n l o m m m
  j p p p q q o r m m
  j s s t q q o r u u
  v s t t q w r r w u
  v v v t t w w w w u
solution:
  lines: |
    es ew sw .  es ew ew ew ew sw
    ns .  ne sw ns es ew ew sw ns
    ns .  .  ns ne nw es ew nw ns
    ne ew sw ne ew ew nw es ew nw
    .  es nw .  es sw .  ne sw .
    es nw es ew nw ne sw .  ne sw
    ns .  ne ew ew sw ne sw es nw
    ns es sw .  es nw .  ns ne sw
    ne nw ne sw ns es ew nw es nw
    .  .  .  ne nw ne ew ew nw .
meta:
  difficulty: medium
  effort: 802
---
format: 1
genre: country-road
id: country-road-10x10-bench-2
grid: |
  2 . . . . . . . . .
  . 5 . . . . . . . .
  . . . . . . . . . .
  4 . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . 2 .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
regions: |
  a a a b b c c d d d
  a e e e b b c c f d
  a e e g h b c f f i
  j j k g h h h f i i
  j k k g g h l l m i
  j j k g n n n l m m
  o o o o p q q q r r
  o s s o p t t q r r
  u s s o p v t q w w
  u u u u v v v w w w
solution:
  lines: |
    .  es ew ew sw .  .  es ew sw
    .  ns es sw ne sw es nw .  ns
    .  ne nw ns es nw ne sw .  ns
    es sw .  ns ne sw .  ns es nw
    ns ne sw ns .  ne ew nw ns .
    ns .  ne nw es ew sw .  ne sw
    ne ew ew sw ns .  ne sw .  ns
    .  es sw ns ne ew sw ns .  ns
    es nw ne nw .  es nw ns es nw
    ne ew ew ew ew nw .  ne nw .
meta:
  difficulty: hard
  effort: 947
---
format: 1
genre: country-road
id: country-road-10x10-bench-3
grid: |
  3 . . . 1 . . . . .
  . . 5 . . . . . . .
  . . . . . . . . . .
  . . . . . . . 3 . .
  . . . . . . . . . .
  . . . 4 . . . . . .
  2 . . . . . . . . .
  . . . . . . . . . .
  . . . . . . 3 . . .
  . . . . . . . . . .
regions: |
  a a a a b c c d d d
  a e f b b c c c d g
  e e f f f f h h g g
  e i f j j h h k k g
  i i l j j m m m k g
  n n l o j j m k k k
  p p l o o q m q r r
  s p l o o q q q t r
  s u u u v q w w t r
  s u v v v v w w t t
solution:
  lines: |
    .  es ew sw .  es ew ew sw .
    .  ns es nw .  ne ew sw ne sw
    es nw ne ew ew sw es nw .  ns
    ne sw .  es sw ne nw es sw ns
    es nw es nw ns .  es nw ne nw
    ne sw ns .  ne ew nw .  .  .
    .  ns ne sw es sw .  es ew sw
    es nw .  ne nw ne ew nw .  ns
    ns es ew ew sw .  es ew sw ns
    ne nw .  .  ne ew nw .  ne nw
meta:
  difficulty: expert
  effort: 776
