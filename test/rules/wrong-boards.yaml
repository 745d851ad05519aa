# For each shipped rule, a board that breaks it. `breaks` lists all the rules that the board breaks.
genre: slitherlink
grid: |
  1 . . . .
  . . 3 . .
  0 0 . . .
  . . 3 . .
  . . . 3 .
solution:
  lines: |
    . . .  .   .  .
    e w s  s   .  .
    . . ne nw  .  .
    . . s  s   .  .
    . . ne nsw s  .
    . . .  ne  nw .
meta:
  breaks:
    - loop
---
genre: slitherlink
grid: |
  1 . . . .
  . . 3 . .
  0 0 . . .
  . . 3 . .
  . . . 3 .
solution:
  lines: |
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . es sw
    . . . . ne nw
meta:
  breaks:
    - side-count
---
genre: yajilin
grid: |
  .  . . . .  .
  .  . . # 0^ .
  0< . # . 1v .
  .  . . . 0< .
  .  # . . .  .
  .  . . . .  .
solution:
  lines: |
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . es sw
    . . . . ne nw
  shading: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . # .
meta:
  breaks:
    - cover
---
genre: yajilin
grid: |
  .  . . . .  .
  .  . . # 0^ .
  0< . # . 1v .
  .  . . . 0< .
  .  # . . .  .
  .  . . . .  .
solution:
  lines: |
    . s   . e w .
    e new w . . s
    . .   . . . n
    s e   w s . .
    n .   . n . s
    . e   w . e nw
  shading: |
    # . # . . #
    . . . . . .
    . # . # . .
    . . . . . #
    . . # . # .
    # . . # . .
meta:
  breaks:
    - loop
---
genre: yajilin
grid: |
  .  . . . .  .
  .  . . # 0^ .
  0< . # . 1v .
  .  . . . 0< .
  .  # . . .  .
  .  . . . .  .
solution:
  lines: |
    .  .  es ew ew sw
    .  es nw .  .  ns
    .  ns .  .  .  ns
    es nw es sw .  ns
    ns .  ns ns .  ns
    ne ew nw ne ew nw
  shading: |
    # # . . . .
    # . . . . .
    . . . # . .
    . . . . . .
    . . . . # .
    . . . . . .
meta:
  breaks:
    - apart
---
genre: yajilin
grid: |
  .  . . . .  .
  .  . . # 0^ .
  0< . # . 1v .
  .  . . . 0< .
  .  # . . .  .
  .  . . . .  .
solution:
  lines: |
    es ew ew ew ew sw
    ne sw .  .  .  ns
    .  ns .  .  .  ns
    es nw es sw .  ns
    ns .  ns ns es nw
    ne ew nw ne nw .
  shading: |
    . . . . . .
    . . # . . .
    . . . # . .
    . . . . . .
    . . . . . .
    . . . . . #
meta:
  breaks:
    - arrow-count
---
genre: nurikabe
grid: |
  . . . . .
  . . . . .
  . . 1 . .
  . 7 . . .
  . . . 5 .
solution:
  shading: |
    . # . # #
    . # # # .
    . # . # .
    . . # # .
    . . # . .
meta:
  breaks:
    - one-clue
---
genre: nurikabe
grid: |
  . 2 . . 3
  . . . . .
  4 . . 1 .
  . . . . .
  . . 1 . 1
solution:
  shading: |
    . . . # .
    # # # # #
    . . # . #
    # # # # #
    # . . # .
meta:
  breaks:
    - size
---
genre: nurikabe
grid: |
  . 2 . . 3
  . . . . .
  4 . . 1 .
  . . . . .
  . . 1 . 1
solution:
  shading: |
    . . # . .
    # # # # .
    . . # . #
    . . # # #
    # # . # .
meta:
  breaks:
    - connected
---
genre: nurikabe
grid: |
  . . . . .
  . . . . .
  . . 1 . .
  . 7 . . .
  . . . 5 .
solution:
  shading: |
    . . # # #
    . # # # .
    . # . # .
    . . # # .
    . # # . .
meta:
  breaks:
    - no-2x2
---
genre: heyawake
grid: |
  . . . 0 .
  . . . . .
  . . . . .
  . 1 . . .
  1 . 0 . .
regions: |
  a b b c c
  a b b b c
  a a a a c
  a a a c c
  a a d d d
solution:
  shading: |
    . . # . .
    . . # . .
    . . . # .
    . . . . .
    . . . . .
meta:
  breaks:
    - apart
---
genre: heyawake
grid: |
  1 . 1 . .
  . . . . .
  1 . . . .
  1 . . . .
  . . . . .
regions: |
  a a b c c
  a a b c c
  d d b c c
  e f b c c
  g f h h h
solution:
  shading: |
    . . . # .
    # . # . .
    . # . . .
    # . . # .
    . . # . .
meta:
  breaks:
    - white-connected
---
genre: heyawake
grid: |
  . . . 0 .
  . . . . .
  . . . . .
  . 1 . . .
  1 . 0 . .
regions: |
  a b b c c
  a b b b c
  a a a a c
  a a a c c
  a a d d d
solution:
  shading: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . # . . .
meta:
  breaks:
    - two-rooms
---
genre: heyawake
grid: |
  . . . 0 .
  . . . . .
  . . . . .
  . 1 . . .
  1 . 0 . .
regions: |
  a b b c c
  a b b b c
  a a a a c
  a a a c c
  a a d d d
solution:
  shading: |
    . . . # .
    . . # . .
    . . . . .
    . . . # .
    . . . . .
meta:
  breaks:
    - room-count
---
genre: kurotto
grid: |
  . . . . .
  0 . 4 . 3
  5 . . . .
  o . . . 5
  . . . . .
solution:
  shading: |
    . . . # #
    # . . . .
    . # # . #
    # # . # .
    . . # # #
meta:
  breaks:
    - circles
---
genre: kurotto
grid: |
  . . . . .
  0 . 4 . 3
  5 . . . .
  o . . . 5
  . . . . .
solution:
  shading: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
meta:
  breaks:
    - mass-sum
---
genre: fillomino
grid: |
  . . 2 .
  4 . . .
  . 3 . 4
  2 4 . .
solution:
  regions: |
    1 1 1 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
meta:
  breaks:
    - size
---
genre: fillomino
grid: |
  . 4 . . .
  . 1 3 . .
  . . 5 . 4
  4 . 5 . .
  5 . . . 3
solution:
  regions: |
    1 1 1 2 2
    1 3 4 4 2
    5 5 6 4 2
    5 5 6 7 7
    6 6 6 8 7
meta:
  breaks:
    - equal-apart
---
genre: skyscrapers
grid: |
  . . . .
  4 . . .
  . . . .
  . 3 . .
top: . . . 1
bottom: . 2 . 4
left: 4 . . .
solution:
  numbers: |
    1 2 3 4
    2 1 4 3
    3 4 1 2
    4 3 2 1
meta:
  breaks:
    - givens
---
genre: skyscrapers
grid: |
  . . . .
  4 . . .
  . . . .
  . 3 . .
top: . . . 1
bottom: . 2 . 4
left: 4 . . .
solution:
  numbers: |
    1 2 3 4
    4 4 4 3
    4 4 4 2
    4 3 4 1
meta:
  breaks:
    - latin
---
genre: skyscrapers
grid: |
  . . . .
  4 . . .
  . . . .
  . 3 . .
top: . . . 1
bottom: . 2 . 4
left: 4 . . .
solution:
  numbers: |
    3 4 2 1
    4 2 1 3
    2 1 3 4
    1 3 4 2
meta:
  breaks:
    - visible
---
genre: futoshiki
grid: |
  2 . 4 .
  . 1 . .
  . . . .
  . . . .
less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]
solution:
  numbers: |
    4 3 2 1
    3 2 1 4
    2 1 4 3
    1 4 3 2
meta:
  breaks:
    - givens
---
genre: futoshiki
grid: |
  2 . 4 .
  . 1 . .
  . . . .
  . . . .
less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]
solution:
  numbers: |
    2 4 4 4
    4 1 3 4
    4 4 4 4
    3 4 3 4
meta:
  breaks:
    - latin
---
genre: futoshiki
grid: |
  2 . 4 .
  . 1 . .
  . . . .
  . . . .
less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]
solution:
  numbers: |
    2 3 4 1
    4 1 3 2
    3 2 1 4
    1 4 2 3
meta:
  breaks:
    - inequality
---
genre: heteromino
grid: |
  . . . . .
  # . . . .
  . . . . .
  . . . . #
  . # # . .
solution:
  regions: |
    1 1 1 1 1
    # 1 1 1 1
    1 1 1 1 1
    1 1 1 1 #
    1 # # 1 1
meta:
  breaks:
    - trominoes
---
genre: heteromino
grid: |
  . . . . .
  # . . . .
  . . . . .
  . . . . #
  . # # . .
solution:
  regions: |
    1 1 1 2 2
    # 3 3 2 4
    5 3 6 4 4
    5 6 6 7 #
    5 # # 7 7
meta:
  breaks:
    - alike-apart
---
genre: signal-loop
grid: |
  . . w w . .
  . . . . . .
  w . . . w .
  . . w w . .
  . . . . . .
solution:
  lines: |
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . es sw
    . . . . ne nw
meta:
  breaks:
    - signal
---
genre: signal-loop
grid: |
  . . w w . .
  . . . . . .
  w . . . w .
  . . w w . .
  . . . . . .
solution:
  lines: |
    s  es ew ew w  s
    ns n  s  s  s  n
    ns s  n  n  ns s
    n  ne ew ew nw n
    e  w  e  w  e  w
meta:
  breaks:
    - loop
---
genre: antisignal-loop
grid: |
  . . w . .
  . . w . .
  . . . . .
  . b w w .
  . . b . .
  . . . . .
solution:
  lines: |
    . . . .  .
    . . . .  .
    . . . .  .
    . . . .  .
    . . . es sw
    . . . ne nw
meta:
  breaks:
    - antisignal
---
genre: antisignal-loop
grid: |
  . . w . .
  . . w . .
  . . . . .
  . b w w .
  . . b . .
  . . . . .
solution:
  lines: |
    s  s  .  s s
    n  n  .  n n
    s  s  e  w s
    ne nw .  . n
    s  s  es w s
    n  n  n  e nw
meta:
  breaks:
    - loop
---
genre: surveyors-heyawake
grid: |
  . . . . .
  . 2 . . .
  0 . . . .
  . . . 2 .
  . . . . 1
regions: |
  a a a a a
  b b a a b
  c b b b b
  c c d b b
  d d d d d
solution:
  shading: |
    . . . # #
    # . . # .
    . # . . .
    . . # . .
    . . . . .
meta:
  breaks:
    - apart
---
genre: surveyors-heyawake
grid: |
  1 . 0 0 . 1 .
  . . . . . . .
  1 . . . 3 . 1
  . . 1 2 . . .
  . 1 . 1 . . 2
  2 . 2 1 . . 1
  . 1 1 2 1 . 0
regions: |
  a a a a b b b
  a a a a b b b
  c c d e e e f
  c c d e e e f
  c c d g g g h
  c c d i j j h
  k k k i j j l
solution:
  shading: |
    # . . . . . .
    . . . . . # .
    # . # . . . #
    . . . # . # .
    . # . . # . .
    . . . # . . #
    # . . . # . .
meta:
  breaks:
    - white-connected
---
genre: surveyors-heyawake
grid: |
  . . . . .
  . 2 . . .
  0 . . . .
  . . . 2 .
  . . . . 1
regions: |
  a a a a a
  b b a a b
  c b b b b
  c c d b b
  d d d d d
solution:
  shading: |
    . . . . .
    . . . . .
    . . . . #
    . . . # .
    . # . . .
meta:
  breaks:
    - two-rooms
---
genre: surveyors-heyawake
grid: |
  . . . . .
  . 2 . . .
  0 . . . .
  . . . 2 .
  . . . . 1
regions: |
  a a a a a
  b b a a b
  c b b b b
  c c d b b
  d d d d d
solution:
  shading: |
    . . . . .
    . . . . #
    # . # . .
    . # . . .
    . . . # .
meta:
  breaks:
    - surveyors
---
genre: tetromino-slitherlink
grid: |
  . . 0 . 0
  . . . . 2
  . . . . 2
  . . 1 . 2
pieces: |
  . . . . .
  . b . a .
  . b a a a
  . b b . .
solution:
  lines: |
    . .   .  . .   .
    . .   .  . .   s
    . s   .  e esw nw
    . nes w  e nw  s
    . ne  ew w e   nw
meta:
  breaks:
    - loop
---
genre: tetromino-slitherlink
grid: |
  . . 0 . 0
  . . . . 2
  . . . . 2
  . . 1 . 2
pieces: |
  . . . . .
  . b . a .
  . b a a a
  . b b . .
solution:
  lines: |
    . .  .  .  .  .
    . .  .  .  .  .
    . .  .  .  es sw
    . es ew ew nw ns
    . ne ew ew ew nw
meta:
  breaks:
    - side-count
---
genre: tetromino-slitherlink
grid: |
  . . 0 . 0
  . . . . 2
  . . . . 2
  . . 1 . 2
pieces: |
  . . . . .
  . b . a .
  . b a a a
  . b b . .
solution:
  lines: |
    . . . .  .  .
    . . . es sw .
    . . . ns ne sw
    . . . ns .  ns
    . . . ne ew nw
meta:
  breaks:
    - tetromino
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . es sw
    . . . . ne nw
  shading: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . #
meta:
  breaks:
    - cover
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    . .  . . s  .
    . s  . e nw .
    s n  s . .  s
    n .  n . s  n
    . s  . . ne w
    e nw e w .  .
  shading: |
    . # . # . #
    # . # . . .
    . . . . # .
    . # . # . .
    # . # . . .
    . . . . . #
meta:
  breaks:
    - loop
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    .  .  .  . . .
    .  .  .  . . .
    es ew sw . . .
    ns .  ns . . .
    ne ew nw . . .
    .  .  .  . . .
  shading: |
    . # . # # #
    # # # # # .
    . . . . # #
    . # . # # #
    . . . . # #
    # # # # . #
meta:
  breaks:
    - apart
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    .  .  .  es sw .
    .  es ew nw ns .
    es nw .  .  ne sw
    ns .  es ew sw ns
    ne sw ns .  ne nw
    .  ne nw .  .  .
  shading: |
    . # . . . #
    # . . . . .
    . . # . . .
    . # . . . .
    . . . . . .
    # . . # . #
meta:
  breaks:
    - arrow-count
---
genre: short-yajilin
grid: |
  # . # .  .  .
  . . . .  .  #
  . . . 0< .  .
  . . . .  .  .
  . . . #  .  .
  . . . .  1> .
solution:
  lines: |
    .  .  .  es sw .
    es sw es nw ns .
    ns ne nw .  ne sw
    ns .  es ew sw ns
    ne sw ns .  ne nw
    .  ne nw .  .  .
  shading: |
    . # . . . #
    . . . . . .
    . . . . . .
    . # . . . .
    . . . . . .
    # . . # . #
meta:
  breaks:
    - short
---
genre: linked-signals
grid: |
  . . . . b
  . . . . b
  ? ? w . b
  . . . . .
  . . . . .
solution:
  circles: |
    . . . . b
    . . . . b
    . b w . b
    . . . . .
    . . . . .
  signal: |
    . . . .  .
    . . . .  .
    . . e w  .
    . . . es sw
    . . . ne nw
  antisignal: |
    es sw es ew sw
    n  ne nw es nw
    e  sw .  ne sw
    es nw es sw ns
    ne ew nw ne nw
meta:
  breaks:
    - circles
    - loop
    - signal
---
genre: linked-signals
grid: |
  . . . . b
  . . . . b
  ? ? w . b
  . . . . .
  . . . . .
solution:
  circles: |
    . . . . b
    . . . . b
    b b w . b
    . . . . .
    . . . . .
  signal: |
    . . . .  .
    . . . .  .
    . . . .  .
    . . . es sw
    . . . ne nw
  antisignal: |
    es sw es ew sw
    ns ne nw es nw
    ne sw .  ne sw
    es nw es sw ns
    ne ew nw ne nw
meta:
  breaks:
    - signal
---
genre: linked-signals
grid: |
  . . . . b
  . . . . b
  ? ? w . b
  . . . . .
  . . . . .
solution:
  circles: |
    . . . . b
    . . . . b
    b b w . b
    . . . . .
    . . . . .
  signal: |
    es ew ew sw .
    ne ew sw ns .
    .  .  ns ns .
    es ew nw ne sw
    ne ew ew ew nw
  antisignal: |
    . . . .  .
    . . . .  .
    . . . .  .
    . . . es sw
    . . . ne nw
meta:
  breaks:
    - antisignal
---
genre: linked-signals
grid: |
  . . . . b
  . . . . b
  ? ? w . b
  . . . . .
  . . . . .
solution:
  circles: |
    . . . . b
    . . . . b
    b b w . b
    . . . . .
    . . . . .
  signal: |
    s s s  s .
    n n ns n .
    . . ns s .
    s s n  n s
    n n e  w n
  antisignal: |
    s  s  s e  sw
    n  n  n e  nw
    es sw . e  sw
    n  n  s s  n
    e  w  n ne w
meta:
  breaks:
    - loop
---
genre: poset-futoshiki
grid: |
  . . . .
  4 . . .
  . . . .
  . . . 4
less: [r2c1<r3c1, r2c3<r2c2, r3c4<r2c4, r3c2<r4c2]
order: [1<4, 1<2, 2<3, 4<3]
solution:
  numbers: |
    4 3 2 1
    2 4 1 3
    3 1 4 2
    1 2 3 4
meta:
  breaks:
    - givens
---
genre: poset-futoshiki
grid: |
  . . . .
  4 . . .
  . . . .
  . . . 4
less: [r2c1<r3c1, r2c3<r2c2, r3c4<r2c4, r3c2<r4c2]
order: [1<4, 1<2, 2<3, 4<3]
solution:
  numbers: |
    4 4 4 4
    4 4 1 4
    3 4 4 1
    4 3 4 4
meta:
  breaks:
    - latin
---
genre: poset-futoshiki
grid: |
  . . . .
  4 . . .
  . . . .
  . . . 4
less: [r2c1<r3c1, r2c3<r2c2, r3c4<r2c4, r3c2<r4c2]
order: [1<4, 1<2, 2<3, 4<3]
solution:
  numbers: |
    3 4 2 1
    4 3 1 2
    2 1 4 3
    1 2 3 4
meta:
  breaks:
    - inequality
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . . . . .
    . # . . #
    . . # . .
    . . . # .
    . # . . #
meta:
  breaks:
    - crosses
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . # . . .
    . . . . #
    . . # . .
    # . # . #
    # # . . .
meta:
  breaks:
    - apart
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . # . . .
    . . . . #
    . . . # .
    # . # . .
    . # . # .
meta:
  breaks:
    - white-connected
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . # . . .
    . . . . .
    . . . . #
    . . . . .
    . # . . .
meta:
  breaks:
    - maximal
---
genre: maximal-archipelago
grid: |
  . . . . x
  . x x x .
  . x . . .
  . x . . .
  . . x . x
bottom: . 2 . . .
right: . . 1 . .
solution:
  shading: |
    . . . # .
    # . . . .
    . . . # .
    . . # . .
    # . . # .
meta:
  breaks:
    - line-count
---
genre: abacus-kurotto
grid: |
  .  . 2  . .
  10 . .  . .
  .  . .  . o
  .  . 10 . .
  .  . o  . o
abacus:
  - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
  - r3c3 r4c4 r4c5 r3c5 r2c5 r1c5
solution:
  shading: |
    . . . # .
    . . # . .
    # . . # #
    # # # # .
    . # # # .
meta:
  breaks:
    - circles
---
genre: abacus-kurotto
grid: |
  .  . 2  . .
  10 . .  . .
  .  . .  . o
  .  . 10 . .
  .  . o  . o
abacus:
  - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
  - r3c3 r4c4 r4c5 r3c5 r2c5 r1c5
solution:
  shading: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
meta:
  breaks:
    - mass-sum
---
genre: abacus-kurotto
grid: |
  .  . 2  . .
  10 . .  . .
  .  . .  . o
  .  . 10 . .
  .  . o  . o
abacus:
  - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
  - r3c3 r4c4 r4c5 r3c5 r2c5 r1c5
solution:
  shading: |
    . . . # #
    . # . . .
    # # # # .
    # # . # .
    . # . # .
meta:
  breaks:
    - abacus
---
genre: all-3-skyscrapers
grid: |
  . . 2 . .
  . . . . .
  . 1 . . 4
  . . . . .
  3 . . . .
bottom: 3 3 . . .
left: . . . 3 3
right: 3 . . . .
solution:
  numbers: |
    5 3 2 4 1
    4 1 5 2 3
    2 5 1 3 4
    1 4 3 5 2
    3 2 4 1 5
meta:
  breaks:
    - givens
---
genre: all-3-skyscrapers
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: . . 3 .
bottom: 3 . . .
right: . . 3 .
solution:
  numbers: |
    4 4 2 4
    4 4 2 4
    3 4 3 2
    2 4 4 4
meta:
  breaks:
    - latin
---
genre: all-3-skyscrapers
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: . . 3 .
bottom: 3 . . .
right: . . 3 .
solution:
  numbers: |
    4 3 2 1
    3 4 1 2
    2 1 4 3
    1 2 3 4
meta:
  breaks:
    - visible
---
genre: all-3-skyscrapers
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: . . 3 .
bottom: 3 . . .
right: . . 3 .
solution:
  numbers: |
    4 3 1 2
    1 2 3 4
    3 4 2 1
    2 1 4 3
meta:
  breaks:
    - all-threes
---
genre: mysterious-fillomino
grid: |
  8 . . . 3
  . . 4 . .
  . . . . 1
  . . 4 . .
  5 . . . .
example:
  grid: |
    3 . . . .
    . . . 4 .
    . 5 . . .
    . . . 1 .
    . . . 4 8
  solution: |
    a b b b c
    a b c c c
    a b d d d
    d d d e d
    f f f f d
  wrong:
    - |
      a b b c c
      a a b c c
      d d b b b
      d d d e b
      f f f f b
solution:
  regions: |
    1 1 2 2 3
    1 1 4 3 3
    1 1 4 4 5
    6 6 4 7 7
    6 6 6 7 8
meta:
  breaks:
    - size
    - variant
---
genre: mysterious-fillomino
grid: |
  8 . . . 3
  . . 4 . .
  . . . . 1
  . . 4 . .
  5 . . . .
example:
  grid: |
    3 . . . .
    . . . 4 .
    . 5 . . .
    . . . 1 .
    . . . 4 8
  solution: |
    a b b b c
    a b c c c
    a b d d d
    d d d e d
    f f f f d
  wrong:
    - |
      a b b c c
      a a b c c
      d d b b b
      d d d e b
      f f f f b
solution:
  regions: |
    1 1 1 1 2
    1 1 3 2 2
    4 1 3 3 5
    4 1 3 6 6
    4 4 4 7 8
meta:
  breaks:
    - equal-apart
    - variant
---
genre: mysterious-fillomino
grid: |
  8 . . . 3
  . . 4 . .
  . . . . 1
  . . 4 . .
  5 . . . .
example:
  grid: |
    3 . . . .
    . . . 4 .
    . 5 . . .
    . . . 1 .
    . . . 4 8
  solution: |
    a b b b c
    a b c c c
    a b d d d
    d d d e d
    f f f f d
  wrong:
    - |
      a b b c c
      a a b c c
      d d b b b
      d d d e b
      f f f f b
solution:
  regions: |
    1 1 1 1 2
    1 1 3 2 2
    1 1 3 3 4
    5 5 3 6 6
    5 5 5 6 7
meta:
  breaks:
    - variant
---
genre: almost-unique-heteromino
grid: |
  . . . . . .
  . . # # . .
  . # . . # .
  . . . . . .
  . . . . . .
  . # . . # .
symmetry: left-right
solution:
  regions: |
    1 1 1 1 1 1
    1 1 # # 1 1
    1 # 1 1 # 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 # 1 1 # 1
meta:
  breaks:
    - trominoes
---
genre: almost-unique-heteromino
grid: |
  . . . . . .
  . . # # . .
  . # . . # .
  . . . . . .
  . . . . . .
  . # . . # .
symmetry: left-right
solution:
  regions: |
    1 1 1 2 2  2
    3 3 # # 4  4
    3 # 5 5 #  4
    6 7 5 8 8  8
    6 7 7 9 10 10
    6 # 9 9 #  10
meta:
  breaks:
    - alike-apart
---
genre: greener-grasses
grid: |
  A C . C A
  B C . B #
  A . A D C
  D . . C B
  . C C D .
region-size: 3
solution:
  regions: |
    1 1 1 1 1
    1 1 1 1 #
    1 1 1 1 1
    1 1 1 1 1
    1 1 1 1 1
meta:
  breaks:
    - size
---
genre: greener-grasses
grid: |
  A C . C A
  B C . B #
  A . A D C
  D . . C B
  . C C D .
region-size: 3
solution:
  regions: |
    1 1 2 2 2
    1 3 3 4 #
    5 3 4 4 6
    5 5 7 7 6
    8 8 8 7 6
meta:
  breaks:
    - envy
---
genre: no-touch-nurikabe
grid: |
  . 4 . . .
  . . . 4 .
  . . . . .
  . . 2 . .
  . . . . .
solution:
  shading: |
    . . # . .
    . . # . .
    # # # # #
    . # . . #
    . # # # #
meta:
  breaks:
    - one-clue
---
genre: no-touch-nurikabe
grid: |
  1 . . . 2
  . . 2 . .
  2 . . . .
  . . . . 2
  . . 1 . .
solution:
  shading: |
    . # # # .
    # # . # .
    . # . # #
    . # # # .
    . # . # .
meta:
  breaks:
    - size
---
genre: no-touch-nurikabe
grid: |
  . 4 . . .
  . . . 4 .
  . . . . .
  . . 2 . .
  . . . . .
solution:
  shading: |
    . . # # .
    . . # . .
    # # # # #
    # . . . .
    # . . # .
meta:
  breaks:
    - connected
    - size
---
genre: no-touch-nurikabe
grid: |
  1 . . . 2
  . . 2 . .
  2 . . . .
  . . . . 2
  . . 1 . .
solution:
  shading: |
    . # . # .
    # # . # .
    . # # # #
    . # # # .
    # # . # .
meta:
  breaks:
    - no-2x2
---
genre: no-touch-nurikabe
grid: |
  1 . . . 2
  . . 2 . .
  2 . . . .
  . . . . 2
  . . 1 . .
solution:
  shading: |
    . # # . .
    # # . # #
    . # . # .
    . # # # .
    # # . # #
meta:
  breaks:
    - no-touch
---
genre: limited-alike
grid: |
  1 . . . 3
  . . . . .
  . 5 . . .
  . . 4 . .
  . . . . .
regions: |
  a a b b c
  a a a c c
  a d d c c
  a d e e c
  d d e e e
solution:
  shading: |
    . . # # .
    . . . # #
    # # # . #
    . # . # .
    # # # # #
meta:
  breaks:
    - connected
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . # # #
    . # # # # .
    # . # . # #
    # # . . # #
    # # # . . #
    # . # # # #
meta:
  breaks:
    - no-2x2
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    # # . # # #
    . # # # . .
    . # . # # #
    # # . . . #
    # . # . . #
    # # # # # #
meta:
  breaks:
    - no-cycle
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . . . .
    . . . . . .
    . . . . . .
    # . # # . .
    # . # . # .
    # # # # # #
meta:
  breaks:
    - area-filled
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . # # #
    # # # . . #
    # . # # # #
    . # . # . #
    # # # . . #
    # . # # # #
meta:
  breaks:
    - area-connected
---
genre: limited-alike
grid: |
  1 . . . 3
  . . . . .
  . 5 . . .
  . . 4 . .
  . . . . .
regions: |
  a a b b c
  a a a c c
  a d d c c
  a d e e c
  d d e e e
solution:
  shading: |
    . . . # .
    . # # # .
    . # . # #
    . # . . #
    . # # # .
meta:
  breaks:
    - area-count
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . # # #
    . # # # . .
    . # . # # #
    # # . . # .
    # . # . . #
    # # # # # #
meta:
  breaks:
    - neighbour-counts
---
genre: limited-alike
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a a b b b b
  c a a a a a
  c d a e e e
  c d a a e e
  c d f e e g
  c c f f h h
solution:
  shading: |
    . . . . . #
    . . # # # #
    . # # . . #
    . # . . # #
    # # . . . #
    # . . # # #
meta:
  breaks:
    - count-limit
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 0,3 0,5 2,7 3,7 4,6 2,4 2,3 3,3 3,2
    B: 1,4 4,7 6,7 6,6 5,5 5,4 6,4 6,1 2,5
meta:
  breaks:
    - loops
    - turns
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 0,3 0,5 2,7 3,7 4,6 2,4 2,3 3,3 3,2 2,2 2,0 1,1 1,2
    B: 2,5 4,7 6,7 6,6 5,5 5,4 6,4 6,1
meta:
  breaks:
    - turns
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 0,4 0,6 1,7 2,7 3,6 3,5 6,2 6,1 5,0 2,0 1,1 1,3
    B: 3,3 3,4 4,5 5,5 6,4 6,3 5,2 4,2
meta:
  breaks:
    - clear-letters
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 3,4 3,5 4,6 5,6 6,5 6,4 5,3 4,3
    B: 3,2 3,3 4,4 5,4 6,3 6,2 5,1 4,1
meta:
  breaks:
    - encloses
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 0,3 0,5 1,6 2,6 3,5 3,4 4,3 4,1 3,0 2,0 1,1 1,2
    B: 2,5 2,6 3,7 4,7 5,6 5,4 6,3 6,2 5,1 4,1 3,2 3,4
meta:
  breaks:
    - crossings
---
genre: litsalike
grid: |
  5 . . . .
  . . . . .
  . . . 6 .
  . . . . .
  2 . . . .
regions: |
  a a a a b
  c c a b b
  c c c d b
  c d d d d
  e e e e d
solution:
  shading: |
    # # # # .
    # . # . #
    # # . # .
    . # # # #
    # # . . #
meta:
  breaks:
    - connected
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # . # # . #
    # . # # # #
    # # # . # #
    # . . . . #
    # # . # # #
    . # . # . #
meta:
  breaks:
    - no-2x2
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # # # . # #
    # . # # # .
    # # # . # #
    # . . . . #
    # # . # # #
    . # . # . #
meta:
  breaks:
    - no-cycle
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    . . . . # #
    . . . # # .
    . # # . # #
    # . # . . #
    # # # # # #
    . # . # . #
meta:
  breaks:
    - area-filled
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # # # . # #
    # . # # # .
    # . . . # #
    # . . # . #
    . # . # # #
    # # # # . #
meta:
  breaks:
    - area-connected
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # # # # # .
    . . # . # .
    . # # . # #
    # . # # . #
    # # # . # #
    . # . # # .
meta:
  breaks:
    - area-count
---
genre: litsalike
grid: |
  . . . . 6 .
  4 . . . . .
  . . . . . .
  4 . . . . 4
  . . . . . .
  . . . . . .
regions: |
  a b b b c c
  d d b c c c
  d d d d c c
  e e d d d f
  e e d g f f
  e e d g g f
solution:
  shading: |
    # . . . # #
    # . # # # .
    # # # . # #
    # . . . . #
    # # . # # #
    # . . . . #
meta:
  breaks:
    - distinct-shapes
---
genre: corner-meeting
grid: |
  . .  1 o .
  . o1 . 1 .
  . o3 . . o0
  . .  . . .
  . 3  . 3 .
solution:
  regions: |
    1 1 1 1 1
    1 1 1 2 2
    3 1 1 2 2
    3 3 1 2 2
    3 4 1 5 2
meta:
  breaks:
    - one-circle
---
genre: corner-meeting
grid: |
  . .  1 o .
  . o1 . 1 .
  . o3 . . o0
  . .  . . .
  . 3  . 3 .
solution:
  regions: |
    1 1 1 2 2
    1 1 1 2 2
    1 3 1 2 4
    1 3 1 2 4
    1 3 1 2 4
meta:
  breaks:
    - corner-count
---
genre: nodeloop
grid: |
  # . . . .
  . . . . .
  . . . . .
  . . . . .
  # # . . #
top: . . 3 . .
right: . . . 1 .
solution:
  lines: |
    . s  . s s
    s n  . n n
    n s  s s s
    e nw n n n
    . .  e w .
  nodes: |
    . . . . .
    . . . . .
    . . o . .
    . . o . .
    . . o . .
meta:
  breaks:
    - loop
    - visits
---
genre: nodeloop
grid: |
  # . . . .
  . . . . .
  . . . . .
  . . . . .
  # # . . #
top: . . 3 . .
right: . . . 1 .
solution:
  lines: |
    . s  s s s
    s n  n n n
    n s  s s s
    e nw n n n
    . .  e w .
  nodes: |
    . . . . .
    . . . . .
    . . o . .
    . . o . .
    . . o . .
meta:
  breaks:
    - loop
---
genre: nodeloop
grid: |
  . . . . #
  . # . . .
  . . . . .
  . . . . #
  . . . # #
top: 1 2 2 . .
bottom: . . . 2 .
left: 1 . 2 . 1
right: . 1 . . .
solution:
  lines: |
    es ew ew   sw   .
    ns .  es   nesw sw
    ns es nesw nesw nw
    ns ne nesw nw   .
    ne ew nw   .    .
  nodes: |
    . . . o .
    . . o . .
    . o . . o
    o o . o o
    . . o . .
meta:
  breaks:
    - nodes
---
genre: nodeloop
grid: |
  # . . . .
  . . . . .
  . . . . .
  . . . . .
  # # . . #
top: . . 3 . .
right: . . . 1 .
solution:
  lines: |
    .  es   ew   ew   sw
    es nesw sw   es   nw
    ns ne   nesw nesw sw
    ne ew   nesw nesw nw
    .  .    ne   nw   .
  nodes: |
    . . . . o
    o . o o .
    . o . . o
    o o . . o
    . . o o .
meta:
  breaks:
    - node-count
---
genre: nodeloop
grid: |
  # . . . .
  . . . . .
  . . . . .
  . . . . .
  # # . . #
top: . . 3 . .
right: . . . 1 .
solution:
  lines: |
    .  es sw   es sw
    es nw ns   ns ns
    ns es nesw nw ns
    ne nw ns   es nw
    .  .  ne   nw .
  nodes: |
    . . . . .
    . . o . .
    . . . . .
    . . o . .
    . . o . .
meta:
  breaks:
    - line-types
---
genre: loop-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a d d d
  d d d d e
  e e e e e
turns: 2
solution:
  lines: |
    .  .  .  es sw
    es sw .  n  n
    ne nw .  s  .
    .  .  es nw s
    .  .  ne ew nw
meta:
  breaks:
    - loop
---
genre: loop-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a d d d
  d d d d e
  e e e e e
turns: 2
solution:
  lines: |
    .  .  .  .  .
    es ew sw es sw
    ne sw ns ns ns
    .  ns ne nw ns
    .  ne ew ew nw
meta:
  breaks:
    - row-turns
---
genre: loop-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a d d d
  d d d d e
  e e e e e
turns: 2
solution:
  lines: |
    es ew ew ew sw
    ne ew ew sw ns
    es sw .  ns ns
    ns ne ew nw ns
    ne ew ew ew nw
meta:
  breaks:
    - column-turns
---
genre: loop-battle
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
regions: |
  a a a b b
  c a a b b
  c a d d d
  d d d d e
  e e e e e
turns: 2
solution:
  lines: |
    .  .  .  es sw
    .  .  es nw ns
    .  es nw .  ns
    es nw .  .  ns
    ne ew ew ew nw
meta:
  breaks:
    - area-turns
---
genre: plot-twist
grid: |
  .   .   . .   5/2
  .   .   . .   .
  5/2 .   . 5/2 .
  .   5/2 . .   .
  .   .   . 5/2 .
solution:
  regions: |
    1 1 1 1 2
    1 1 1 1 2
    3 1 1 2 2
    3 3 3 4 2
    3 4 4 4 4
meta:
  breaks:
    - one-clue
---
genre: plot-twist
grid: |
  .   .   . .   5/2
  .   .   . .   .
  5/2 .   . 5/2 .
  .   5/2 . .   .
  .   .   . 5/2 .
solution:
  regions: |
    1 2 2 2 2
    1 1 3 2 2
    1 4 3 3 2
    4 4 5 3 2
    4 5 5 5 2
meta:
  breaks:
    - size
---
genre: plot-twist
grid: |
  .   .   . .   5/2
  .   .   . .   .
  5/2 .   . 5/2 .
  .   5/2 . .   .
  .   .   . 5/2 .
solution:
  regions: |
    1 2 2 3 3
    1 2 3 3 4
    1 2 3 5 4
    1 2 5 5 4
    1 5 5 4 4
meta:
  breaks:
    - concave
---
genre: snake-nest
grid: |
  2 . 3 2 .
  . . 5 3 #
  . . . . .
  . . . # .
  # 2 . 3 .
solution:
  lines: |
    s es  w  e  w
    n n   s  s  .
    e esw nw ne w
    . n   s  .  s
    e w   ne w  n
meta:
  breaks:
    - paths
---
genre: snake-nest
grid: |
  . . 2 . 2
  . . . . .
  . . . 3 .
  . . . . .
solution:
  lines: |
    s  e  ew sw s
    ne w  es nw n
    s  es nw e  sw
    n  n  e  w  n
meta:
  breaks:
    - clue-end
    - clue-length
    - neighbour-count
---
genre: snake-nest
grid: |
  . . 2 . 2
  . . . . .
  . . . 3 .
  . . . . .
solution:
  lines: |
    s es w  e  w
    n n  es ew w
    e ew nw e  w
    e w  e  ew w
meta:
  breaks:
    - clue-length
---
genre: snake-nest
grid: |
  . . 2 . 2
  . . . . .
  . . . 3 .
  . . . . .
solution:
  lines: |
    s  e w  s  s
    ne w es nw n
    s  e nw s  s
    ne w e  nw n
meta:
  breaks:
    - equal-apart
---
genre: snake-nest
grid: |
  . . 2 . 2
  . . . . .
  . . . 3 .
  . . . . .
solution:
  lines: |
    s  s  s  s  s
    n  ns n  ns n
    s  ns s  n  s
    ne nw ne ew nw
meta:
  breaks:
    - neighbour-count
---
genre: triangle-field
grid: |
  . . . . . .
  . . . . . .
  o . . . . .
  . . . o . .
  o . . . . o
  o . . . . .
given:
  - 0,0 1,1
  - 0,5 1,4
  - 1,4 2,3
  - 2,3 2,4
  - 2,3 3,3
  - 4,4 4,5
solution:
  polygons:
    - 0,0 0,1 1,0 0,0 1,1 2,1 1,0 0,1 1,1
    - 0,1 0,2 1,1
    - 0,2 0,4 1,4 2,3 2,2 1,3 2,4 2,3 1,4 2,4
    - 0,2 1,3 1,1
    - 0,4 0,5 1,4 0,4 1,5 1,4 0,5 0,6 1,5
    - 0,6 1,6 1,5
    - 1,0 3,2 3,0
    - 1,1 1,2 2,1
    - 1,2 1,3 2,2
    - 1,2 3,2 2,1
    - 1,4 1,6 3,6
    - 1,4 2,5 2,4
    - 2,2 2,3 3,2
    - 2,3 2,5 4,5
    - 2,3 3,3 2,3 4,5 4,1
    - 2,5 3,6 4,5
    - 3,0 3,2 4,1
    - 3,0 6,3 6,0
    - 3,6 5,6 5,4
    - 4,1 4,3 6,3
    - 4,3 4,4 5,3
    - 4,4 4,5 5,4
    - 4,4 6,4 5,3
    - 5,3 6,4 6,3
    - 5,4 5,5 6,4
    - 5,5 5,6 6,6
    - 5,5 6,6 6,4
meta:
  breaks:
    - triangles
---
genre: triangle-field
grid: |
  . . . . . .
  . . . . . .
  o . . . . .
  . . . o . .
  o . . . . o
  o . . . . .
given:
  - 0,0 1,1
  - 0,5 1,4
  - 1,4 2,3
  - 2,3 2,4
  - 2,3 3,3
  - 4,4 4,5
solution:
  polygons:
    - 0,0 0,1 1,0
    - 0,1 0,2 1,1
    - 0,1 2,1 1,0
    - 0,2 0,4 2,4
    - 0,2 1,3 1,1
    - 0,4 0,6 1,5
    - 0,4 1,5 1,4
    - 0,6 1,6 1,5
    - 1,0 3,2 3,0
    - 1,1 1,2 2,1
    - 1,2 1,3 2,2
    - 1,2 3,2 2,1
    - 1,3 2,4 2,2
    - 1,4 1,6 3,6
    - 1,4 2,5 2,4
    - 2,2 2,3 3,2
    - 2,3 2,5 4,5
    - 2,3 4,5 4,1
    - 2,5 3,6 4,5
    - 3,0 3,2 4,1
    - 3,0 6,3 6,0
    - 3,6 5,6 5,4
    - 4,1 4,3 6,3
    - 4,3 4,4 5,3
    - 4,4 4,5 5,4
    - 4,4 6,4 5,3
    - 5,3 6,4 6,3
    - 5,4 5,5 6,4
    - 5,5 5,6 6,6
    - 5,5 6,6 6,4
meta:
  breaks:
    - given-lines
---
genre: triangle-field
grid: |
  . . . . . .
  . . . . . .
  o . . . . .
  . . . o . .
  o . . . . o
  o . . . . .
given:
  - 0,0 1,1
  - 0,5 1,4
  - 1,4 2,3
  - 2,3 2,4
  - 2,3 3,3
  - 4,4 4,5
solution:
  polygons:
    - 0,0 0,4 2,2
    - 0,0 3,3 3,0
    - 0,4 0,5 1,4
    - 0,4 1,4 1,3
    - 0,5 0,6 1,6
    - 0,5 1,6 1,4
    - 1,3 1,4 2,3
    - 1,3 3,3 2,2
    - 1,4 1,6 3,6
    - 1,4 2,5 2,3
    - 2,3 2,4 3,3
    - 2,4 2,5 3,5
    - 2,4 3,5 3,3
    - 2,5 3,6 4,5
    - 3,0 3,3 6,3
    - 3,0 6,3 6,0
    - 3,3 3,5 5,3
    - 3,5 4,5 4,4
    - 3,6 4,6 4,5
    - 4,4 4,6 6,6
    - 4,4 5,5 5,3
    - 5,3 5,4 6,3
    - 5,4 5,5 6,5
    - 5,4 6,5 6,3
    - 5,5 6,6 6,5
meta:
  breaks:
    - congruent-apart
---
genre: triangle-field
grid: |
  . . . . . .
  . . . . . .
  o . . . . .
  . . . o . .
  o . . . . o
  o . . . . .
given:
  - 0,0 1,1
  - 0,5 1,4
  - 1,4 2,3
  - 2,3 2,4
  - 2,3 3,3
  - 4,4 4,5
solution:
  polygons:
    - 0,0 0,3 3,3
    - 0,0 3,3 6,0
    - 0,3 0,5 2,3
    - 0,5 0,6 1,6
    - 0,5 1,6 1,4
    - 1,4 1,6 3,6
    - 1,4 2,5 2,3
    - 2,3 2,5 4,3
    - 2,5 3,6 3,4
    - 3,3 6,3 6,0
    - 3,4 3,6 5,6
    - 3,4 4,5 4,3
    - 4,3 4,4 5,3
    - 4,4 4,5 5,4
    - 4,4 6,4 5,3
    - 4,5 5,6 5,4
    - 5,3 6,4 6,3
    - 5,4 5,5 6,4
    - 5,5 5,6 6,6
    - 5,5 6,6 6,4
meta:
  breaks:
    - circles
---
genre: bunnyhop
grid: |
  # . . # .
  . # . . .
  . . # . .
  . . . . .
solution:
  hops: |
    # w w # w
    w # e w w
    w w # w w
    w w w w w
meta:
  breaks:
    - hops
    - loop
---
genre: bunnyhop
grid: |
  # . . # .
  . # . . .
  . . # . .
  . . . . .
solution:
  hops: |
    # w w # w
    w # w w w
    w w # w w
    w w w w w
meta:
  breaks:
    - loop
---
genre: unrectangles
grid: |
  ? . . . . .
  . ? ? . . .
  . . ? . . .
  . . ? . 5 .
  ? . . . . .
  . 9 . . . .
solution:
  polygons:
    - 0,0 0,6 1,5 1,0
    - 0,6 6,6 6,3 3,3
    - 1,0 1,2 4,2 3,0 1,0 4,1
    - 1,2 1,5 2,4 2,2
    - 2,2 2,4 3,3 3,2
    - 3,0 4,2 5,2 5,0
    - 3,2 3,3 6,3 5,2
    - 5,0 5,2 6,3 6,0
meta:
  breaks:
    - cell-count
    - trapezoids
---
genre: unrectangles
grid: |
  ? . . . . .
  . ? ? . . .
  . . ? . . .
  . . ? . 5 .
  ? . . . . .
  . 9 . . . .
solution:
  polygons:
    - 0,0 0,1 1,5 1,0
    - 0,1 0,4 1,6 6,6 6,3 3,3 0,6 1,6 0,4 0,6 1,5
    - 1,0 1,5 2,4 2,2 3,2 4,0
    - 2,2 2,4 3,3 3,2
    - 3,2 3,3 6,3 5,2
    - 3,2 5,2 5,0 4,0
    - 5,0 5,2 6,3 6,0
meta:
  breaks:
    - cell-count
    - one-clue
    - trapezoids
---
genre: unrectangles
grid: |
  ? . . . . .
  . ? ? . . .
  . . ? . . .
  . . ? . 5 .
  ? . . . . .
  . 9 . . . .
solution:
  polygons:
    - 0,0 0,6 1,5 1,0
    - 0,6 6,6 6,3 3,3
    - 1,0 1,2 3,2 4,0
    - 1,2 1,5 2,4 2,2
    - 2,2 2,4 3,3 3,2
    - 3,2 3,3 6,3 5,2
    - 3,2 5,2 5,0 4,0
    - 5,0 5,2 6,3 6,0
meta:
  breaks:
    - cell-count
---
genre: bricklayer
grid: |
  . . # . . #
  . . . # # #
  . # . . . .
  . . . . . .
  . . . . . .
solution:
  regions: |
    1 1 # 2 2 #
    1 1 1 # # #
    1 # 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
meta:
  breaks:
    - bricks
---
genre: bricklayer
grid: |
  . . # . . #
  . . . # # #
  . # . . . .
  . . . . . .
  . . . . . .
solution:
  regions: |
    1  1  #  2  2  #
    3  3  4  #  #  #
    5  #  4  6  6  7
    5  8  8  9  9  7
    10 10 11 11 12 12
meta:
  breaks:
    - end-to-end
---
genre: bricklayer-plus
grid: |
  . . . # .
  . . . . .
  3 . . . #
  . . # . .
  # . . . .
solution:
  regions: |
    1 1 1 # 1
    1 1 1 1 1
    1 1 1 1 #
    1 1 # 1 1
    # 1 1 1 1
meta:
  breaks:
    - bricks
---
genre: bricklayer-plus
grid: |
  . . . # .
  . . . . .
  3 . . . #
  . . # . .
  # . . . .
solution:
  regions: |
    1 1 2 #  3
    4 4 2 5  3
    6 6 6 5  #
    7 7 # 8  8
    # 9 9 10 10
meta:
  breaks:
    - end-to-end
---
genre: fillomino
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [equal-apart, partition]
---
genre: heteromino
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [alike-apart, partition, trominoes]
---
genre: almost-unique-heteromino
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [alike-apart, partition, trominoes]
---
genre: greener-grasses
grid: |
  . . .
region-size: 1
solution:
  regions: |
    1 2 1
meta:
  breaks: [envy, partition]
---
genre: corner-meeting
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [one-circle, partition]
---
genre: plot-twist
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [one-clue, partition]
---
genre: bricklayer
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [bricks, partition]
---
genre: bricklayer-plus
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [bricks, partition]
---
genre: mysterious-fillomino
grid: |
  . . .
variant: every rectangle
solution:
  regions: |
    1 2 1
meta:
  breaks: [equal-apart, partition]
---
genre: fillomino
grid: |
  . .
walls: [r1c1|r1c2]
solution:
  regions: |
    1 1
meta:
  breaks: [given-borders]
---
genre: futoshiki
grid: |
  . .
  . .
differences: [r1c1|r1c2=2]
solution:
  numbers: |
    1 2
    2 1
meta:
  breaks: [difference]
---
genre: short-answer
question: How many cells has a domino?
answer: 2
solution:
  answer: 3
meta:
  breaks: [answer]
