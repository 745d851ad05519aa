---
format: 1
genre: doppelblock
id: doppelblock-7x7-bench-1
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
top: 5 0 11 0 1 9 6
left: 6 5 1 13 7 13 2
solution:
  numbers: |
    5 3 1 # 4 2 #
    4 2 3 # 5 # 1
    # 1 # 4 2 3 5
    2 # 4 1 3 5 #
    3 # 2 5 # 1 4
    # 4 5 3 1 # 2
    1 5 # 2 # 4 3
meta:
  difficulty: hard
  effort: 1023
---
format: 1
genre: doppelblock
id: doppelblock-7x7-bench-2
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
top: 2 7 3 7 0 6 8
left: 4 7 2 15 0 11 0
solution:
  numbers: |
    3 1 2 5 # 4 #
    1 # 4 3 # 2 5
    5 4 1 # 2 # 3
    # 3 5 2 4 1 #
    2 # # 4 3 5 1
    # 2 3 1 5 # 4
    4 5 # # 1 3 2
meta:
  difficulty: expert
  effort: 1501
---
format: 1
genre: doppelblock
id: doppelblock-7x7-bench-3
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
top: 15 9 3 12 5 3 0
left: 10 3 5 3 14 8 7
solution:
  numbers: |
    # 1 4 2 3 # 5
    5 # 2 1 # 3 4
    3 4 1 # 5 # 2
    2 5 # 3 # 4 1
    1 # 3 4 2 5 #
    4 3 # 5 1 2 #
    # 2 5 # 4 1 3
meta:
  difficulty: medium
  effort: 1191
