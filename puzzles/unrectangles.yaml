format: 1
genre: unrectangles
id: unrectangles-example
title: Example
grid: |
  . ? . . .
  . . . . .
  ? . . . .
  . 5 ? . .
  . . . . .
solution:
  polygons:
    - 0,0 0,5 1,2 1,0
    - 0,5 5,5 5,2 1,2
    - 1,0 1,2 2,2 4,0
    - 2,2 5,2 5,0 4,0
meta:
  difficulty: easy
  effort: 144
---
format: 1
genre: unrectangles
id: unrectangles-easy-1
title: Easy 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . ?
  . . . . . 6
  . . ? . . .
solution:
  polygons:
    - 0,0 0,1 6,4 6,0
    - 0,1 0,6 4,6 4,3
    - 4,3 4,6 6,6 6,4
meta:
  difficulty: easy
  effort: 125
---
format: 1
genre: unrectangles
id: unrectangles-easy-2
title: Easy 2
grid: |
  ? . . . . .
  . 5 . ? . .
  . ? ? ? ? .
  ? . . . . .
  . . . . . .
  . . . . . .
solution:
  polygons:
    - 0,0 0,1 2,1 3,0
    - 0,1 0,4 2,2 2,1
    - 0,4 0,6 6,6 4,4
    - 0,4 2,4 2,3 1,3
    - 1,3 3,3 3,2 2,2
    - 2,1 2,2 3,2 3,0
    - 2,3 2,4 4,4 3,3
    - 3,0 3,3 6,6 6,0
meta:
  difficulty: easy
  effort: 292
---
format: 1
genre: unrectangles
id: unrectangles-medium-1
title: Medium 1
grid: |
  . . . . ? . .
  . . . . . ? .
  . . . . . . 6
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . ?
solution:
  polygons:
    - 0,0 0,7 1,6 1,0
    - 0,7 6,7 6,6 1,6
    - 1,0 1,6 6,6 7,0
    - 6,6 6,7 7,7 7,0
meta:
  difficulty: medium
  effort: 363
---
format: 1
genre: unrectangles
id: unrectangles-medium-2
title: Medium 2
grid: |
  . . . . .  8  . .
  . . . . .  .  . .
  . . . . 13 .  . .
  . ? . . .  .  . .
  . . . . .  12 . .
  . . . . .  8  . .
  . . 5 . .  .  . .
  . . . ? .  .  ? .
solution:
  polygons:
    - 0,0 0,8 1,7 1,0
    - 0,8 5,8 5,5 3,5
    - 1,0 1,7 3,5 3,0
    - 3,0 3,5 5,5 6,0
    - 5,5 5,8 6,8 6,0
    - 6,0 6,4 7,5 7,0
    - 6,4 6,8 8,8 8,6
    - 7,0 7,5 8,6 8,0
meta:
  difficulty: medium
  effort: 1038
---
format: 1
genre: unrectangles
id: unrectangles-hard-1
title: Hard 1
grid: |
  . . .  ? . . . .
  ? . .  . . . . .
  . ? .  . . . . .
  . . .  . . . . .
  5 . .  . . . ? 7
  . . 15 . . . . .
  . . .  . . . . .
  . . .  . . . . .
solution:
  polygons:
    - 0,0 0,8 1,8 1,1
    - 0,0 1,1 3,1 3,0
    - 1,1 1,8 3,7 3,1
    - 1,8 8,8 8,7 3,7
    - 3,0 3,1 5,3 5,0
    - 3,1 3,7 8,7 8,6
    - 5,0 5,3 8,6 8,0
meta:
  difficulty: hard
  effort: 2283
---
format: 1
genre: unrectangles
id: unrectangles-hard-2
title: Hard 2
grid: |
  . . . . . ? . . .
  ? . . . . . . . .
  . 5 . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . 9 . . . . . .
  . ? . . . . . . .
  ? ? 4 . . ? . . .
  . . ? . . . . . .
solution:
  polygons:
    - 0,0 0,2 1,2 3,0
    - 0,2 0,9 8,9 1,2
    - 1,2 3,4 6,4 6,2
    - 1,2 6,2 6,1 2,1
    - 2,1 9,1 9,0 3,0
    - 3,4 8,9 9,9 9,4
    - 6,1 6,4 7,2 7,1
    - 6,4 8,4 8,2 7,2
    - 7,1 7,2 8,2 9,1
    - 8,2 8,4 9,4 9,1
meta:
  difficulty: hard
  effort: 4238
---
format: 1
genre: unrectangles
id: unrectangles-expert-1
title: Expert 1
grid: |
  . . . . .  . .  . .
  . . . . .  . .  . ?
  . . . ? .  . 14 . .
  . . 6 . .  . ?  ? .
  . . . . .  . .  . .
  . ? . . .  . .  . .
  . . 9 . 14 . .  . .
  . . . . .  . .  . .
  . . . . .  . .  . .
solution:
  polygons:
    - 0,0 0,2 6,2 8,0
    - 0,2 0,3 5,3 6,2
    - 0,3 0,8 3,8 3,5
    - 0,3 3,5 5,5 5,3
    - 0,8 0,9 9,9 3,8
    - 3,5 3,7 9,7 5,5
    - 3,7 3,8 9,9 9,7
    - 5,3 5,5 9,7 9,3
    - 5,3 9,3 9,0 8,0
meta:
  difficulty: expert
  effort: 1141
---
format: 1
genre: unrectangles
id: unrectangles-expert-2
title: Expert 2
grid: |
  . . . . . ? . . .  .
  ? . . . . . . . .  .
  . . . ? . . . . .  .
  . . . . . . . . .  .
  . . . . . . . . 18 .
  . . . . . . . 4 .  .
  . . . . . . . . .  .
  . . . . . . . . 9  .
  . . . . . . . ? .  .
  . . . . . . . 7 .  .
solution:
  polygons:
    - 0,0 0,7 1,7 1,1
    - 0,0 1,1 10,1 10,0
    - 0,7 0,10 7,10 4,7
    - 1,1 1,7 8,7 10,1
    - 4,7 5,8 8,8 8,7
    - 5,8 7,10 10,10 10,8
    - 8,7 8,8 9,8 9,4
    - 9,4 9,8 10,8 10,1
meta:
  difficulty: expert
  effort: 2076
