format: 1
genre: field-trespass
id: field-trespass-example
title: Example
grid: |
  . B . X .
  . . . . X
  . . . . .
  A . . . B
  . . . . .
solution:
  loops:
    A: 2,1 2,2 3,3 4,3 5,2 5,1 4,0 3,0
    B: 0,1 0,2 3,5 4,5 5,4 5,3 2,0 1,0
meta:
  difficulty: easy
  effort: 109
---
format: 1
genre: field-trespass
id: field-trespass-easy-1
title: Easy 1
grid: |
  . . B . . .
  B . . . X .
  . B . . . X
  . . . . . .
  A . . . . .
  . . . A . .
solution:
  loops:
    A: 3,1 3,5 4,6 5,6 6,5 6,1 5,0 4,0
    B: 0,1 0,3 1,4 4,4 5,3 5,2 3,0 1,0
meta:
  difficulty: easy
  effort: 551
---
format: 1
genre: field-trespass
id: field-trespass-easy-2
title: Easy 2
grid: |
  . . . . . X
  X . A . . .
  . . . . X .
  . . . B B .
  . . . . . .
  . A . . . .
solution:
  loops:
    A: 0,2 0,3 1,4 2,4 3,3 5,3 6,2 6,1 5,0 3,0 2,1 1,1
    B: 2,2 2,3 3,4 3,5 4,6 5,6 6,5 6,3 4,1 3,1
meta:
  difficulty: easy
  effort: 254
---
format: 1
genre: field-trespass
id: field-trespass-medium-1
title: Medium 1
grid: |
  X . . X . .
  . A . A . .
  . . . . . .
  A . . . . .
  . . . . . .
  . X . . B .
solution:
  loops:
    A: 1,1 1,5 2,6 3,6 4,5 4,3 5,2 5,1 4,0 2,0
    B: 2,3 2,4 4,6 5,6 6,5 6,4 4,2 3,2
meta:
  difficulty: medium
  effort: 815
---
format: 1
genre: field-trespass
id: field-trespass-medium-2
title: Medium 2
grid: |
  . B . . . .
  . . . . . A
  . . B . . .
  . B . . . .
  . . . . . .
  . . X . A .
solution:
  loops:
    A: 0,4 0,5 1,6 5,6 6,5 6,4 5,3 1,3
    B: 0,1 0,3 2,5 3,5 4,4 4,1 3,0 1,0
meta:
  difficulty: medium
  effort: 820
---
format: 1
genre: field-trespass
id: field-trespass-hard-1
title: Hard 1
grid: |
  . X . . . .
  . . . . . B
  . . . B . .
  . . . . . .
  X . A . B .
  . . . . . .
solution:
  loops:
    A: 1,1 1,2 2,3 3,3 4,4 5,4 6,3 6,2 5,1 4,1 3,0 2,0
    B: 0,4 0,5 1,6 5,6 6,5 6,4 5,3 4,3 3,2 2,2
meta:
  difficulty: hard
  effort: 1031
---
format: 1
genre: field-trespass
id: field-trespass-hard-2
title: Hard 2
grid: |
  . . . . B . .
  . . . . . . B
  A . . . . . B
  . . X . . . .
  . . . . . . X
  . . . . . B .
  . . . B . . .
solution:
  loops:
    A: 0,1 0,2 1,3 2,3 3,2 4,2 5,3 6,3 7,2 7,1 6,0 1,0
    B: 0,3 0,6 1,7 3,7 4,6 6,6 7,5 7,3 6,2 5,2 4,3 3,3 2,2 1,2
meta:
  difficulty: hard
  effort: 16578
---
format: 1
genre: field-trespass
id: field-trespass-expert-1
title: Expert 1
grid: |
  . . . . B . X
  . . . . . . .
  . B . . X . .
  . . . A . . .
  . . A . . . .
  A . . . . . .
  . . . . . . X
solution:
  loops:
    A: 3,3 3,5 4,6 5,6 6,5 6,4 7,3 7,1 6,0 5,0 4,1 4,2
    B: 0,1 0,5 2,7 5,7 7,5 7,4 6,3 5,3 4,4 4,5 3,6 2,6 1,5 1,4 3,2 3,1 2,0 1,0
meta:
  difficulty: expert
  effort: 7342
---
format: 1
genre: field-trespass
id: field-trespass-expert-2
title: Expert 2
grid: |
  . . . . . X . .
  . . . . . . . .
  A . . . . . . B
  . . X . . X . .
  A . . . . . . .
  . . . A . B . .
  A . . . . . . .
  . . . . . . B .
solution:
  loops:
    A: 0,1 0,2 1,3 2,3 3,2 4,2 5,3 5,4 6,5 7,5 8,4 8,1 7,0 1,0
    B: 0,3 0,4 1,5 1,7 2,8 7,8 8,7 8,5 7,4 6,4 5,5 5,6 4,7 3,7 2,6 2,5 3,4 3,3 2,2 1,2
meta:
  difficulty: expert
  effort: 24309
