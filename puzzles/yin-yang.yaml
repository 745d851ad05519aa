format: 1
genre: yin-yang
id: yin-yang-example
title: Example
grid: |
  b . . . b
  . . b . .
  . b . . .
  . . . . .
  . . . . w
solution:
  shading: |
    # # # # #
    . . # . .
    . # # # .
    . # . # .
    . . . . .
meta:
  difficulty: easy
  effort: 87
---
format: 1
genre: yin-yang
id: yin-yang-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . b . w . .
  . . w b . w
  . w . w w .
  . . . . . b
solution:
  shading: |
    . . . . . .
    . # # # # .
    . # . . # .
    # # . # # .
    # . . . . .
    # # # # # #
meta:
  difficulty: easy
  effort: 84
---
format: 1
genre: yin-yang
id: yin-yang-easy-2
title: Easy 2
grid: |
  b . . . . . .
  . b . . . . .
  . w . w . . b
  . . . . . . .
  . w b . w w .
  . . . . . . .
  . . . w . . .
solution:
  shading: |
    # # # # # # #
    . # . # . . #
    . . . . . # #
    . # # # # # .
    . . # . . . .
    . # # # # # .
    . . . . . . .
meta:
  difficulty: easy
  effort: 142
---
format: 1
genre: yin-yang
id: yin-yang-medium-1
title: Medium 1
grid: |
  . . . w . . .
  . . . w w . .
  . . . . . b .
  . . . b . . .
  . b . . . . .
  . . b b . . .
  . . . . . b .
solution:
  shading: |
    . . . . # # #
    . # # . . . #
    . # . . # # #
    . # . # # . #
    . # . . . . #
    . # # # # . #
    . . . . # # #
meta:
  difficulty: medium
  effort: 178
---
format: 1
genre: yin-yang
id: yin-yang-medium-2
title: Medium 2
grid: |
  w . . . . . . .
  . w . b . . b .
  . . . . . b . .
  . . . b b . . .
  . b . . . . b .
  . . . . b b . .
  . . w . . . . b
  . . . . . . . .
solution:
  shading: |
    . . . . . . . .
    # . # # # . # .
    # . . . # # # .
    # . # # # . . .
    # # # . . . # .
    # . # . # # # #
    # . . . . . . #
    # # # # # # # #
meta:
  difficulty: medium
  effort: 319
---
format: 1
genre: yin-yang
id: yin-yang-hard-1
title: Hard 1
grid: |
  w . . . . . . b
  . . . . . w . .
  . . w w w w . .
  . . . . . w . .
  . . . w . . . .
  . . w . . . w .
  . . . . b . . .
  . . . . . w . b
solution:
  shading: |
    . . . . . . . #
    . # # # # . # #
    . # . . . . . #
    . # # # # . # #
    . # . . . . . #
    . # . # . # . #
    . # # # # # # #
    . . . . . . . #
meta:
  difficulty: hard
  effort: 320
---
format: 1
genre: yin-yang
id: yin-yang-hard-2
title: Hard 2
grid: |
  . . . . w w . . .
  . . . w . . . . .
  . b w . . . b . .
  . . . b w . w w .
  . . . . . w . . .
  . . b . . . . w .
  . b . . . w . . .
  . . . . w . . . .
  . . . . . . w . .
solution:
  shading: |
    # # # # . . . . .
    # . . . . # . # .
    # # . # # # # # .
    # . . # . . . . .
    # . # # # . # # .
    # . # . # # # . .
    # # # . # . # # .
    # . . . . . . # .
    # # # # # # . . .
meta:
  difficulty: hard
  effort: 466
---
format: 1
genre: yin-yang
id: yin-yang-expert-1
title: Expert 1
grid: |
  . . . . . . . . .
  . . . w b . b . .
  . w . . . . . b .
  . . . . . . b . .
  . . . . . b . b .
  b . . . w b . . .
  . . w w . . b . .
  . . . . . . . b .
  . . . . . . . . b
solution:
  shading: |
    . . . . . . . . .
    . # # . # # # # .
    . . # . . . . # .
    . # # # . # # # .
    # # . # . # . # .
    # . . # . # . . .
    # # . . . # # # .
    # . . # . . . # .
    # # # # # # # # #
meta:
  difficulty: expert
  effort: 544
---
format: 1
genre: yin-yang
id: yin-yang-expert-2
title: Expert 2
grid: |
  . . . . . . . . . .
  . . . . . . . w . .
  . . . b b . . . w .
  b b . . . b . . . .
  . . . . . . . . b b
  . . . b . . . . . .
  w . w . . . w . b .
  . . . . . b . b . w
  . . . . . w . . . .
  . . . . . . . . . .
solution:
  shading: |
    # # # # # # # # # #
    # . . . . . . . . #
    # . # # # # # # . #
    # # # . . # . . . #
    # . # # . # # . # #
    . . . # . . # . . .
    . # . # # . . . # .
    . # . . # # # # # .
    . # # # # . # . # .
    . . . . . . . . . .
meta:
  difficulty: expert
  effort: 493
