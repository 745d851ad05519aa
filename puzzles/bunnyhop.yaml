format: 1
genre: bunnyhop
id: bunnyhop-example
title: Example
grid: |
  # . . . .
  . . # . .
  # . . # .
  . # . # .
  . . . . #
solution:
  hops: |
    # s e n w
    e e # w w
    # w n # w
    e # s # w
    e s w n #
meta:
  difficulty: easy
  effort: 766
---
format: 1
genre: bunnyhop
id: bunnyhop-easy-1
title: Easy 1
grid: |
  . . # . # .
  . . . . . .
  . . . . . .
  # . # . . #
  . . # . . .
  . . . . . .
solution:
  hops: |
    s s # s # s
    w s n s n e
    n e e e e n
    # e # w n #
    e n # n n w
    e s s s s w
meta:
  difficulty: easy
  effort: 1603
---
format: 1
genre: bunnyhop
id: bunnyhop-easy-2
title: Easy 2
grid: |
  . . # . . . #
  . . . . . # .
  . . . . . # .
  # # . . . # .
  . . . # . . .
  . . . # . . .
  . # . . . # .
solution:
  hops: |
    s s # s s s #
    w s n s s # w
    n e s w e # w
    # # s s e # w
    s s w # n e s
    w s s # s s e
    n # e s w # n
meta:
  difficulty: easy
  effort: 2537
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
  . . # . . . . #
  . . . . . # . .
  . # . # . . . .
  . # . # . # . #
  . # . . . . . .
  . . . . . . . .
  . . . . . # . .
  . . # . . # . #
solution:
  hops: |
    s s # s e n w #
    w e e s n # n w
    w # w # n w s w
    w # w # e # w #
    w # n n n s n w
    w e n n w w w w
    w e e n e # w w
    n n # n n # n #
meta:
  difficulty: medium
  effort: 3902
---
format: 1
genre: bunnyhop
id: bunnyhop-hard-1
title: Hard 1
grid: |
  . # . . . . .
  . . . . . . #
  . . # # . . .
  # . . . . . .
  . . # # # # .
  # . . . . . #
  . . . . . . .
solution:
  hops: |
    s # s s e n w
    w n s s n e #
    n n # # n w w
    # s s s s w w
    e s # # # # w
    # s w s s e #
    e s s w e s w
meta:
  difficulty: hard
  effort: 6711
---
format: 1
genre: bunnyhop
id: bunnyhop-hard-2
title: Hard 2
grid: |
  # . . . . . . . .
  . . . . # # . # .
  . # . . . . # . .
  # . # . . # . . .
  . # . . # . . . .
  # . # . # . . . .
  . . . # # # . . #
  . # . . # . . . .
  # . . # . . . . #
solution:
  hops: |
    # e n n w e n n w
    e n e n # # w # w
    e # e e n n # s w
    # w # n s # e s s
    e # e n # n w s e
    # w # w # e e s n
    e e n # # # w e #
    e # n w # s w s w
    # n n # e s s w #
meta:
  difficulty: hard
  effort: 11180
---
format: 1
genre: bunnyhop
id: bunnyhop-expert-1
title: Expert 1
grid: |
  # . . . # . . . #
  . . . . # . # . .
  . . . . . . . . #
  # . . . . . . . .
  . . . . . # . . .
  . . . . . # . # #
  # . # . # # . . .
  . . . . # . . . .
  . . . . . # # . #
solution:
  hops: |
    # e n w # s s s #
    e n s w # w # s w
    e e s e n e n s #
    # w s w n w w w w
    e e s e n # n s w
    e s e s w # e # #
    # e # s # # s n w
    e n e e # s w w w
    e s s w n # # n #
meta:
  difficulty: expert
  effort: 19418
---
format: 1
genre: bunnyhop
id: bunnyhop-expert-2
title: Expert 2
grid: |
  . . # . . . . . . .
  . # . # . . . # . #
  . # . . # . . . . .
  . . . # . . # # . .
  . # . . . # . # . #
  # . . . # . # . . .
  . . . # . . . . . .
  # # . . . # . . # .
  # . . # # . # . . #
  # . . . . . # . . #
solution:
  hops: |
    s s # s s e n n n w
    w # n # s n s # e #
    w # e n # w w n w w
    w s e # s n # # w w
    n # w n e # s # n #
    # s n w # n # n n w
    e s n # e n n n w w
    # # n w e # e n # w
    # e n # # w # w e #
    # e s s s w # n n #
meta:
  difficulty: expert
  effort: 20443
