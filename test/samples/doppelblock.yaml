format: 1
genre: doppelblock
id: doppelblock-example
title: Example
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: 0 3 0 0
left: 0 2 0 2
solution:
  numbers: |
    # # 1 2
    # 2 # 1
    2 1 # #
    1 # 2 #
meta:
  difficulty: easy
  effort: 82
---
format: 1
genre: doppelblock
id: doppelblock-easy-1
title: Easy 1
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
top: 4 2 5 0 0
left: 0 1 5 3 0
solution:
  numbers: |
    # # 1 3 2
    3 2 # 1 #
    1 # 3 2 #
    # 1 2 # 3
    2 3 # # 1
meta:
  difficulty: easy
  effort: 234
---
format: 1
genre: doppelblock
id: doppelblock-easy-2
title: Easy 2
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
top: 6 0 4 2 3
left: 6 0 3 3 3
solution:
  numbers: |
    # 1 2 3 #
    1 2 # # 3
    3 # 1 2 #
    2 # 3 # 1
    # 3 # 1 2
meta:
  difficulty: easy
  effort: 158
