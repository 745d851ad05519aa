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
