format: 1
genre: yin-yang
id: yin-yang-example
title: Example
grid: |
  w . . . .
  . . b . w
  . b . b .
  b . w . .
  . . . . b
solution:
  shading: |
    . . . . .
    . # # # .
    # # . # .
    # . . . .
    # # # # #
meta:
  difficulty: easy
  effort: 106
---
format: 1
genre: yin-yang
id: yin-yang-easy-1
title: Easy 1
grid: |
  b . . . . .
  . . . . . .
  . . b . w .
  . b . b . b
  . . . . b .
  . . . . . w
solution:
  shading: |
    # # # # # #
    . . . . . #
    . # # # . #
    . # . # . #
    . # . # # #
    . . . . . .
meta:
  difficulty: easy
  effort: 333
---
format: 1
genre: yin-yang
id: yin-yang-easy-2
title: Easy 2
grid: |
  b . . . . . .
  w . . . . . b
  . . w w . b .
  . . w . b . .
  . w . w w . .
  w . . . . . w
  . . . . . . w
solution:
  shading: |
    # # # # # # #
    . # . # . . #
    . # . . . # #
    . # . # # # .
    . . . . . # .
    . # # # # # .
    . . . . . . .
meta:
  difficulty: easy
  effort: 564
---
format: 1
genre: yin-yang
id: yin-yang-medium-1
title: Medium 1
grid: |
  . . . . . . w
  . w b w . . .
  . w b w w b .
  . w b . w b .
  . . w b . b w
  . . w b b . .
  b . . . w . .
solution:
  shading: |
    # # # . . . .
    # . # . # # .
    # . # . . # .
    # . # # . # .
    # . . # . # .
    # # . # # # .
    # . . . . . .
meta:
  difficulty: medium
  effort: 712
---
format: 1
genre: yin-yang
id: yin-yang-medium-2
title: Medium 2
grid: |
  . . . w . . . .
  . w w . . w b .
  . w . w b . b .
  . . b b b w . w
  b . b w w w . .
  . b . w b . b .
  . w w . . b b .
  . . . . w . . .
solution:
  shading: |
    # # # . . . . .
    # . . . # . # .
    # . # . # # # .
    # . # # # . # .
    # . # . . . # .
    # # # . # . # .
    # . . . # # # .
    # # # . . . . .
meta:
  difficulty: medium
  effort: 532
---
format: 1
genre: yin-yang
id: yin-yang-hard-1
title: Hard 1
grid: |
  . . . . . . . b
  . . w w . w w .
  . w . . w b . .
  . w . w . . b .
  . w . . b . b .
  . . w b . . b .
  . b b . b b . .
  b . . . . . . .
solution:
  shading: |
    # # # # # # # #
    # . . . . . . .
    # . # # . # # .
    # . # . . . # .
    # . # # # . # .
    # . . # . . # .
    # # # # # # # .
    # . . . . . . .
meta:
  difficulty: hard
  effort: 695
---
format: 1
genre: yin-yang
id: yin-yang-hard-2
title: Hard 2
grid: |
  . . . . . . . . .
  . . w . . . . . .
  . . b . . w . b .
  . . . . b . w . b
  . . . . b . w . .
  w . w . . . b w .
  . . . . w . w . .
  . w . . . . . . .
  . . . . . . . . .
solution:
  shading: |
    . . . . . . . . .
    . # . # # # # # .
    . # # # . . . # .
    . # . # # # . # #
    . # . . # . . . #
    . # . # # # # . #
    . . . . . . . . #
    # . # . # . # . #
    # # # # # # # # #
meta:
  difficulty: hard
  effort: 6132
---
format: 1
genre: yin-yang
id: yin-yang-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . . . . w . . b .
  . . w . w . w b .
  . w . . . . . w .
  . . . . . . . . .
  . . w . . b b w .
  . . . . w . w . .
  . . . . . . . . .
  . . w . . . . . .
solution:
  shading: |
    . . . . . . . . .
    . # # # . # # # .
    . # . # . # . # #
    . . . # . . . . #
    . # # # # . # # #
    . # . . # # # . #
    . # # . . . . . #
    . # . . # . # . #
    . . . # # # # # #
meta:
  difficulty: expert
  effort: 9924
---
format: 1
genre: yin-yang
id: yin-yang-expert-2
title: Expert 2
grid: |
  w . . . . . . . . .
  . b . . . . . . . .
  . . . . w w . . b .
  . w w . . . w . . .
  . w . . . . . . b .
  . . w . . b w . . w
  . . . . . w . . . .
  . . . b . w . . w .
  . . . . b . w w . .
  . . . . . . . . . .
solution:
  shading: |
    . . . . . . . . . .
    # # # # # # # # # .
    # . # . . . . . # .
    # . . . # # . # # .
    # . # # # . . . # .
    # . . . # # . # # .
    # . # . # . . # . .
    # . # # # . # # . #
    # . . . # . . . . #
    # # # # # # # # # #
meta:
  difficulty: expert
  effort: 12293
