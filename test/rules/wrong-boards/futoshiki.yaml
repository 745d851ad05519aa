genre: futoshiki
grid: |
  2 . 4 .
  . 1 . .
  . . . .
  . . . .
less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]
solution:
  numbers: |
    4 3 2 1
    3 2 1 4
    2 1 4 3
    1 4 3 2
meta:
  breaks:
    - givens
---
genre: futoshiki
grid: |
  2 . 4 .
  . 1 . .
  . . . .
  . . . .
less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]
solution:
  numbers: |
    2 4 4 4
    4 1 3 4
    4 4 4 4
    3 4 3 4
meta:
  breaks:
    - latin
---
genre: futoshiki
grid: |
  2 . 4 .
  . 1 . .
  . . . .
  . . . .
less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]
solution:
  numbers: |
    2 3 4 1
    4 1 3 2
    3 2 1 4
    1 4 2 3
meta:
  breaks:
    - inequality
---
genre: futoshiki
grid: |
  . .
  . .
differences: [r1c1|r1c2=2]
solution:
  numbers: |
    1 2
    2 1
meta:
  breaks: [difference]
