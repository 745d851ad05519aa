format: 1
genre: doppelblock
id: doppelblock-example
title: Example
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: 0 2 1 3
left: 0 0 2 2
solution:
  numbers: |
    2 1 # #
    # # 1 2
    # 2 # 1
    1 # 2 #
meta:
  difficulty: easy
  effort: 42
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
top: 1 5 3 1 4
left: 1 6 0 0 3
solution:
  numbers: |
    3 # 1 # 2
    # 3 2 1 #
    1 2 # # 3
    # # 3 2 1
    2 1 # 3 #
meta:
  difficulty: easy
  effort: 137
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
top: 4 2 1 0 1
left: 0 6 0 0 4
solution:
  numbers: |
    2 # # 1 3
    # 2 1 3 #
    3 # # 2 1
    1 3 2 # #
    # 1 3 # 2
meta:
  difficulty: easy
  effort: 134
---
format: 1
genre: doppelblock
id: doppelblock-medium-1
title: Medium 1
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
top: 0 5 0 4 2
left: 0 3 1 0 0
solution:
  numbers: |
    # # 3 2 1
    # 2 1 # 3
    2 3 # 1 #
    1 # # 3 2
    3 1 2 # #
meta:
  difficulty: medium
  effort: 855
---
format: 1
genre: doppelblock
id: doppelblock-medium-2
title: Medium 2
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: 0 3 8 4 9 0
left: 0 9 0 4 7 0
solution:
  numbers: |
    4 # # 3 1 2
    # 3 4 2 # 1
    # # 3 1 2 4
    3 2 1 # 4 #
    2 1 # 4 3 #
    1 4 2 # # 3
meta:
  difficulty: medium
  effort: 850
---
format: 1
genre: doppelblock
id: doppelblock-hard-1
title: Hard 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: 0 1 3 0 9 7
left: 6 2 0 4 4 0
solution:
  numbers: |
    4 # 2 3 1 #
    3 1 # 2 # 4
    # # 3 4 2 1
    # 4 # 1 3 2
    2 3 1 # 4 #
    1 2 4 # # 3
meta:
  difficulty: hard
  effort: 6205
---
format: 1
genre: doppelblock
id: doppelblock-hard-2
title: Hard 2
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: 1 0 4 1 7 4
left: 0 8 2 4 0 1
solution:
  numbers: |
    3 2 1 # # 4
    2 # 3 1 4 #
    4 # 2 # 1 3
    # 4 # 3 2 1
    1 3 4 2 # #
    # 1 # 4 3 2
meta:
  difficulty: hard
  effort: 7388
---
format: 1
genre: doppelblock
id: doppelblock-expert-1
title: Expert 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: 9 3 0 0 0 3
left: 3 3 5 0 4 2
solution:
  numbers: |
    # 3 # 4 2 1
    3 4 # 2 1 #
    2 # 4 1 # 3
    4 2 1 3 # #
    # 1 3 # 4 2
    1 # 2 # 3 4
meta:
  difficulty: expert
  effort: 19543
---
format: 1
genre: doppelblock
id: doppelblock-expert-2
title: Expert 2
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: 0 0 0 0 3 6
left: 9 1 4 5 2 4
solution:
  numbers: |
    # 4 3 2 # 1
    # 1 # 4 2 3
    4 2 # 3 1 #
    3 # 4 1 # 2
    1 # 2 # 3 4
    2 3 1 # 4 #
meta:
  difficulty: expert
  effort: 21398
