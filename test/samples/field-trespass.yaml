format: 1
genre: field-trespass
id: field-trespass-example
title: Example
grid: |
  . . . X .
  A . . A .
  . . . . .
  B . . . .
  . . . A .
solution:
  loops:
    A: 0,1 0,2 1,3 1,4 2,5 4,5 5,4 5,3 2,0 1,0
    B: 2,1 2,2 3,3 4,3 5,2 5,1 4,0 3,0
meta:
  difficulty: easy
  effort: 89
---
format: 1
genre: field-trespass
id: field-trespass-easy-1
title: Easy 1
grid: |
  . . A . X .
  . . . . X .
  X . . . . .
  . . . . . .
  . . . . B .
  . A A . . .
solution:
  loops:
    A: 0,2 0,3 1,4 5,4 6,3 6,1 5,0 4,0 3,1 1,1
    B: 2,3 2,5 3,6 5,6 6,5 6,4 4,2 3,2
meta:
  difficulty: easy
  effort: 655
---
format: 1
genre: field-trespass
id: field-trespass-easy-2
title: Easy 2
grid: |
  . . . . . .
  A . . A . A
  A . . . . .
  . . A . . .
  X . . . B .
  . . A . B .
solution:
  loops:
    A: 0,1 0,5 1,6 2,6 4,4 5,4 6,3 6,2 5,1 4,1 3,0 1,0
    B: 2,4 2,5 3,6 5,6 6,5 6,4 5,3 3,3
meta:
  difficulty: easy
  effort: 304
