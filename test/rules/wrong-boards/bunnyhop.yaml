genre: bunnyhop
grid: |
  # . . # .
  . # . . .
  . . # . .
  . . . . .
solution:
  hops: |
    # w w # w
    w # e w w
    w w # w w
    w w w w w
meta:
  breaks:
    - hops
    - loop
---
genre: bunnyhop
grid: |
  # . . # .
  . # . . .
  . . # . .
  . . . . .
solution:
  hops: |
    # w w # w
    w # w w w
    w w # w w
    w w w w w
meta:
  breaks:
    - loop
