genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 0,3 0,5 2,7 3,7 4,6 2,4 2,3 3,3 3,2
    B: 1,4 4,7 6,7 6,6 5,5 5,4 6,4 6,1 2,5
meta:
  breaks:
    - loops
    - turns
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 0,3 0,5 2,7 3,7 4,6 2,4 2,3 3,3 3,2 2,2 2,0 1,1 1,2
    B: 2,5 4,7 6,7 6,6 5,5 5,4 6,4 6,1
meta:
  breaks:
    - turns
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 0,4 0,6 1,7 2,7 3,6 3,5 6,2 6,1 5,0 2,0 1,1 1,3
    B: 3,3 3,4 4,5 5,5 6,4 6,3 5,2 4,2
meta:
  breaks:
    - clear-letters
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 3,4 3,5 4,6 5,6 6,5 6,4 5,3 4,3
    B: 3,2 3,3 4,4 5,4 6,3 6,2 5,1 4,1
meta:
  breaks:
    - encloses
---
genre: field-trespass
grid: |
  . X . A A . X
  . A . . . . .
  . . A . . . .
  . . . . B . .
  . . . . . . .
  . . B . X . .
solution:
  loops:
    A: 0,3 0,5 1,6 2,6 3,5 3,4 4,3 4,1 3,0 2,0 1,1 1,2
    B: 2,5 2,6 3,7 4,7 5,6 5,4 6,3 6,2 5,1 4,1 3,2 3,4
meta:
  breaks:
    - crossings
