format: 1
genre: bunnyhop
id: bunnyhop-example
title: Example
grid: |
  . . # . .
  . . . . .
  . . . # .
  . . . . #
  . . . . .
solution:
  hops: |
    s s # s s
    w s n s e
    n e e # n
    e n e s #
    e s s s w
meta:
  difficulty: easy
  effort: 1218
---
format: 1
genre: bunnyhop
id: bunnyhop-easy-1
title: Easy 1
grid: |
  # . . # . .
  . . . . . .
  # . . . . .
  . . . . . .
  . . . . . .
  # # . . # .
solution:
  hops: |
    # s s # s s
    e s s n s e
    # s e e e e
    e e e e e e
    e s n e e e
    # # n n # n
meta:
  difficulty: easy
  effort: 1082
---
format: 1
genre: bunnyhop
id: bunnyhop-easy-2
title: Easy 2
grid: |
  . . . . . . .
  # . . # . . #
  . . . . # . .
  . . # # # . #
  . . . . # . .
  . # # . . . .
  . . . . # . #
solution:
  hops: |
    e n w e n n w
    # w w # w e #
    s w n n # s w
    w s # # # w #
    n s w s # n w
    e # # w n w w
    e s s w # n #
meta:
  difficulty: easy
  effort: 2943
---
format: 1
genre: bunnyhop
id: bunnyhop-medium-1
title: Medium 1
grid: |
  . # # . . # .
  . . # . . . .
  . . . . . . .
  . # . . . # #
  . . . . # . .
  . . . . . . .
  . . # . . . .
solution:
  hops: |
    s # # s s # s
    w w # w s n e
    w n w w w n n
    w # n e s # #
    w e n w # n w
    w e e e n w w
    n n # n e s w
meta:
  difficulty: medium
  effort: 4197
---
format: 1
genre: bunnyhop
id: bunnyhop-medium-2
title: Medium 2
grid: |
  . # . . # . #
  . . . . . . .
  . # . # . . #
  . # . . . . .
  . # . . # . .
  . . . . . . #
  . . . # . . .
solution:
  hops: |
    s # s s # s #
    w n s s n s w
    w # w # w w #
    w # w e s n w
    w # n w # w w
    n w s w e e #
    e s w # e s w
meta:
  difficulty: medium
  effort: 3282
---
format: 1
genre: bunnyhop
id: bunnyhop-hard-1
title: Hard 1
grid: |
  . . . . # . . .
  . . # # . . # .
  . . . . . # . #
  . # . # . # . .
  . . . . # . . .
  . . . . # # . .
  . # . . . . . .
  . . . . . # . .
solution:
  hops: |
    s s s s # e n w
    w s # # n n # w
    n s w s s # e #
    e # e # e # e s
    e e n s # n w e
    e e e e # # w e
    e # n s n w w e
    e s s w n # n n
meta:
  difficulty: hard
  effort: 10267
---
format: 1
genre: bunnyhop
id: bunnyhop-hard-2
title: Hard 2
grid: |
  . . # . . # . .
  . . . . . . . .
  . . # . . . # .
  . # . # # . . #
  . . # . . . . .
  # . . # . . . .
  . . . # . . . #
  . . . # . . . .
solution:
  hops: |
    s s # s s # s s
    w e s w s n s e
    w s # e s n # n
    n # w # # n w #
    e n # s s s n w
    # w e # s s w w
    e e n # w s e #
    e s w # n e s w
meta:
  difficulty: hard
  effort: 5550
---
format: 1
genre: bunnyhop
id: bunnyhop-expert-1
title: Expert 1
grid: |
  . . . . # . . # #
  . . # . . . . . #
  # . . # . . . . .
  . . . . . . # . #
  . . . . . . . . .
  # . . . . . . . .
  . . . # . . . . #
  . . # # . # . . .
  # . # . . . . . .
solution:
  hops: |
    e n w s # s s # #
    e e # w w w e s #
    # w n # w n w s w
    e e n n s e # w #
    e e e n s n s n w
    # w n s w w w w w
    e e n # s w w n #
    e e # # w # n n w
    # n # e s s s s w
meta:
  difficulty: expert
  effort: 13039
---
format: 1
genre: bunnyhop
id: bunnyhop-expert-2
title: Expert 2
grid: |
  . . # . . . . . #
  . . # . . . # . .
  . . . . . # # . .
  # . . # . # . # .
  . # # . . # . . .
  # . # # # . . . #
  . . . . # . # . .
  . . # . . . . . .
  . . . . # . . . #
solution:
  hops: |
    s s # e n w s s #
    w e # e s n # e s
    n w n w e # # s e
    # w e # e # e # n
    e # # n n # s n w
    # w # # # e s n #
    e e n w # s # n w
    e e # w s w w s w
    e s w n # e s w #
meta:
  difficulty: expert
  effort: 22483
