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
---
format: 1
genre: field-trespass
id: field-trespass-medium-1
title: Medium 1
grid: |
  . . B . . . .
  B . . . A . A
  . . . . . . A
  . . B . . . .
  B B . . A . .
  . . . A . . .
  . . . A . A .
solution:
  loops:
    A: 0,4 0,6 1,7 6,7 7,6 7,3 6,2 5,2 4,3 1,3
    B: 0,1 0,3 1,4 4,4 5,3 6,3 7,2 7,1 6,0 1,0
meta:
  difficulty: medium
  effort: 1140
---
format: 1
genre: field-trespass
id: field-trespass-medium-2
title: Medium 2
grid: |
  . . . . . X . .
  B . . A . . . .
  . . . . . A A X
  A . . . . . . .
  . . . . X . . A
  . . . . . . . A
  . . . . B . . .
  X . B . B . . .
solution:
  loops:
    A: 0,3 0,4 1,5 1,6 2,7 3,7 4,8 7,8 8,7 8,6 7,5 6,5 5,6 4,6 3,5 3,4 5,2 5,1 4,0 3,0
    B: 0,1 0,2 1,3 2,3 3,2 4,2 5,3 5,5 6,6 7,6 8,5 8,2 6,0 5,0 4,1 3,1 2,0 1,0
meta:
  difficulty: medium
  effort: 3013
---
format: 1
genre: field-trespass
id: field-trespass-hard-1
title: Hard 1
grid: |
  X . A . . . A .
  . . A . . . . .
  A . . . . . . .
  . . . . . . . .
  . B . . A . . X
  . . . . . . X .
  . . A A . X . .
  . . . X . . . .
solution:
  loops:
    A: 0,2 0,7 1,8 3,8 7,4 7,3 8,2 8,1 7,0 6,0 5,1 5,2 4,3 4,6 3,7 2,7 1,6 1,5 4,2 4,1 3,0 2,0
    B: 2,2 2,3 3,4 5,4 6,3 6,1 5,0 4,0
meta:
  difficulty: hard
  effort: 14519
---
format: 1
genre: field-trespass
id: field-trespass-hard-2
title: Hard 2
grid: |
  . . . . . A .
  . . B . . . .
  . . . . A . .
  . . X A . . A
  . . . . . . .
  . . . . . . .
  X . . . B B .
solution:
  loops:
    A: 0,5 0,6 1,7 4,7 6,5 6,4 5,3 3,3 2,4 1,4
    B: 0,1 0,2 1,3 2,3 4,1 5,1 6,2 6,3 4,5 4,6 5,7 6,7 7,6 7,2 5,0 1,0
meta:
  difficulty: hard
  effort: 7954
---
format: 1
genre: field-trespass
id: field-trespass-expert-1
title: Expert 1
grid: |
  . A . . . B . . .
  . . . . . . . . .
  . . . . . . . . .
  B . . . . . . . A
  . . . . A . . . .
  B . . . . . . . X
  . . . C . . B . .
  . . . . . . . . .
  . C . B . . . B .
solution:
  loops:
    A: 0,1 0,4 2,6 2,8 3,9 4,9 6,7 6,2 5,1 3,1 2,0 1,0
    B: 0,5 0,6 1,7 5,7 7,9 8,9 9,8 9,3 6,0 3,0 2,1 2,2 3,3 7,3 8,4 8,5 7,6 5,6 3,4 1,4
    C: 0,7 0,8 1,9 2,9 3,8 3,5 4,4 7,4 9,2 9,1 8,0 7,0 5,2 3,2 2,3 2,5
meta:
  difficulty: expert
  effort: 137052
---
format: 1
genre: field-trespass
id: field-trespass-expert-2
title: Expert 2
grid: |
  . . . X . . . . . .
  . B . . . . . B . .
  . . . X . . . . . .
  A . . . . . . . . C
  . . . . . . . . . .
  B . . . . . . . . B
  . . . B . . . . . .
  . A . . . . . . A .
  . . . . . . . A . A
  . A . . . C . . . .
solution:
  loops:
    A: 0,5 0,6 1,7 5,7 6,8 6,9 7,10 9,10 10,9 10,7 9,6 9,5 10,4 10,1 9,0 7,0 6,1 5,1 4,0 3,0 2,1 2,2 3,3 4,3 5,2 6,2 7,3 7,5 6,6 5,6 4,5 3,5 2,4 1,4
    B: 0,1 0,2 1,3 2,3 3,2 4,2 5,3 5,5 4,6 1,6 0,7 0,9 1,10 2,10 3,9 4,9 5,10 6,10 7,9 7,6 8,5 8,3 7,2 7,1 6,0 5,0 4,1 3,1 2,0 1,0
    C: 2,5 2,9 3,10 4,10 5,9 5,8 6,7 9,7 10,6 10,5 9,4 3,4
meta:
  difficulty: expert
  effort: 117089
