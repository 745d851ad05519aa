genre: doppelblock
grid: |
  . . . . .
  . . . . .
  3 . . . .
  . . . . 2
  . . . 1 .
top: 0 1 . 2 2
left: 5 . . . .
solution:
  numbers: |
    # 3 2 # 1
    # # 1 2 3
    2 1 3 # #
    1 # # 3 2
    3 2 # 1 #
meta:
  breaks:
    - givens
---
genre: doppelblock
grid: |
  . . . . .
  . . . . .
  3 . . . .
  . . . . 2
  . . . 1 .
top: 0 1 . 2 2
left: 5 . . . .
solution:
  numbers: |
    # 3 2 # 1
    # # 1 2 3
    3 1 2 # #
    1 # # 3 2
    2 2 # 1 #
meta:
  breaks:
    - latin
---
genre: doppelblock
grid: |
  . . . . .
  . . . . .
  3 . . . .
  . . . . 2
  . . . 1 .
top: 0 1 . 2 2
left: 5 . . . .
solution:
  numbers: |
    1 # 2 3 #
    2 1 # # 3
    3 # # 2 1
    # 3 1 # 2
    # 2 3 1 #
meta:
  breaks:
    - sum-between
---
# Three black cells leave no room for the number.
genre: doppelblock
grid: |
  . . .
  . . .
  . . .
solution:
  numbers: |
    1 # #
    # 1 #
    # # #
meta:
  breaks:
    - black-cells
    - latin
