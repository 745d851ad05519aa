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
---
format: 1
genre: doppelblock
id: doppelblock-medium-1
title: Medium 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: 3 3 5 4 4 7
left: 8 7 2 0 9 0
solution:
  numbers: |
    # 4 1 3 # 2
    3 # 4 2 1 #
    # 2 # 1 3 4
    4 1 2 # # 3
    1 # 3 4 2 #
    2 3 # # 4 1
meta:
  difficulty: medium
  effort: 3535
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
top: 1 8 2 2 4 0
left: 7 4 3 0 7 6
solution:
  numbers: |
    # 2 1 4 # 3
    1 # 4 # 3 2
    # 3 # 2 1 4
    3 4 2 # # 1
    2 1 # 3 4 #
    4 # 3 1 2 #
meta:
  difficulty: medium
  effort: 4005
---
format: 1
genre: doppelblock
id: doppelblock-hard-1
title: Hard 1
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
top: 3 0 0 1 5
left: 3 3 3 0 0
solution:
  numbers: |
    # 3 # 2 1
    2 1 # 3 #
    1 # 3 # 2
    # # 2 1 3
    3 2 1 # #
meta:
  difficulty: hard
  effort: 2619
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
top: 0 7 6 3 3 0
left: 5 0 8 4 7 6
solution:
  numbers: |
    2 # 4 1 # 3
    4 2 # # 3 1
    # 4 1 3 # 2
    # 1 3 # 2 4
    3 # 2 4 1 #
    1 3 # 2 4 #
meta:
  difficulty: hard
  effort: 12299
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
top: 3 4 0 0 3 5
left: 2 4 4 7 4 0
solution:
  numbers: |
    1 4 # 2 # 3
    4 2 # 1 3 #
    2 # 1 3 # 4
    # 3 4 # 2 1
    3 1 2 # 4 #
    # # 3 4 1 2
meta:
  difficulty: expert
  effort: 43044
---
format: 1
genre: doppelblock
id: doppelblock-expert-2
title: Expert 2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
top: 7 7 1 5 0 0 5
left: 8 4 1 8 9 6 0
solution:
  numbers: |
    # 1 4 3 # 5 2
    1 2 # 4 # 3 5
    2 # 1 # 5 4 3
    4 3 # 5 2 1 #
    # 4 5 # 3 2 1
    5 # 3 2 1 # 4
    3 5 2 1 4 # #
meta:
  difficulty: expert
  effort: 49737
