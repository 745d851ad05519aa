format: 1
genre: unrectangles
id: unrectangles-example
title: Example
grid: |
  3 . . . .
  . . 8 . .
  . ? . 3 .
  . . ? . .
  . . . . ?
solution:
  polygons:
    - 0,0 0,1 2,1 3,0
    - 0,1 0,5 2,4 2,1
    - 0,5 5,5 5,4 2,4
    - 2,1 2,3 3,3 3,0
    - 2,3 2,4 5,4 3,3
    - 3,0 3,3 5,4 5,0
meta:
  difficulty: easy
  effort: 300
---
format: 1
genre: unrectangles
id: unrectangles-easy-1
title: Easy 1
grid: |
  . . ? ? . .
  . . . . . .
  . . . . . .
  . . . . . .
  3 ? . . ? 3
  . . . . . .
solution:
  polygons:
    - 0,0 0,3 1,3 4,0
    - 0,3 0,6 4,6 1,3
    - 1,3 3,5 6,5 6,3
    - 1,3 6,3 6,1 3,1
    - 3,1 6,1 6,0 4,0
    - 3,5 4,6 6,6 6,5
meta:
  difficulty: easy
  effort: 245
---
format: 1
genre: unrectangles
id: unrectangles-easy-2
title: Easy 2
grid: |
  . . 5 . . 6
  . . ? . . .
  . 4 . . . .
  . . . . 4 .
  . . . 6 . .
  6 . . ? . .
solution:
  polygons:
    - 0,0 0,5 1,5 1,1
    - 0,0 1,1 6,1 6,0
    - 0,5 0,6 6,6 5,5
    - 1,1 1,2 3,2 5,1
    - 1,2 1,5 3,4 3,2
    - 1,5 5,5 5,4 3,4
    - 3,2 3,4 5,4 5,1
    - 5,1 5,5 6,6 6,1
meta:
  difficulty: easy
  effort: 721
---
format: 1
genre: unrectangles
id: unrectangles-medium-1
title: Medium 1
grid: |
  . ? . 4 .  .
  ? . . . 10 .
  . . . . .  4
  ? . . . .  .
  . ? . . .  .
  . . ? . .  .
solution:
  polygons:
    - 0,0 0,2 1,2 1,1
    - 0,0 1,1 2,1 2,0
    - 0,2 0,6 1,5 1,2
    - 0,6 4,6 4,5 1,5
    - 1,1 1,5 4,5 2,1
    - 2,0 2,1 4,5 4,0
    - 4,0 4,3 6,1 6,0
    - 4,3 4,6 6,6 6,1
meta:
  difficulty: medium
  effort: 417
---
format: 1
genre: unrectangles
id: unrectangles-medium-2
title: Medium 2
grid: |
  .  . . . . .
  11 . . . . .
  .  ? . . . ?
  8  . . . ? .
  .  . . . . ?
  .  . . . . .
solution:
  polygons:
    - 0,0 0,6 2,4 2,0
    - 0,6 4,6 4,5 1,5
    - 1,5 4,5 4,3 3,3
    - 2,0 2,4 3,3 3,0
    - 3,0 3,3 4,3 6,0
    - 4,3 4,6 6,6 6,0
meta:
  difficulty: medium
  effort: 311
---
format: 1
genre: unrectangles
id: unrectangles-hard-1
title: Hard 1
grid: |
  . . .  ? . .
  6 . .  . . .
  . . .  . . .
  . . .  . . .
  . . .  . . ?
  . . 10 . . .
solution:
  polygons:
    - 0,0 0,1 4,1 6,0
    - 0,1 0,6 4,5 4,1
    - 0,6 6,6 6,5 4,5
    - 4,1 4,5 6,5 6,0
meta:
  difficulty: hard
  effort: 770
---
format: 1
genre: unrectangles
id: unrectangles-hard-2
title: Hard 2
grid: |
  . . ? . 9 .  .
  . . . ? . .  .
  . . . . . .  .
  . . . . . .  .
  . . . . . .  .
  . . . . . .  .
  . ? . . . 10 .
solution:
  polygons:
    - 0,0 0,3 1,4 1,0
    - 0,3 0,7 3,7 3,6
    - 1,0 1,4 3,6 3,0
    - 3,0 3,6 7,4 7,0
    - 3,6 3,7 7,7 7,4
meta:
  difficulty: hard
  effort: 521
---
format: 1
genre: unrectangles
id: unrectangles-expert-1
title: Expert 1
grid: |
  . . . . . . .
  . 6 . . ? . .
  . . . 5 . . .
  . . . . . . .
  . . . ? . . .
  . . ? . . ? .
  . . . . . . .
solution:
  polygons:
    - 0,0 0,2 2,2 3,0
    - 0,2 0,7 2,5 2,2
    - 0,7 7,7 7,5 2,5
    - 2,2 2,5 3,5 3,0
    - 3,0 3,2 7,4 7,0
    - 3,2 3,5 7,5 7,4
meta:
  difficulty: expert
  effort: 792
---
format: 1
genre: unrectangles
id: unrectangles-expert-2
title: Expert 2
grid: |
  . 8 .  . . .  . .
  . . .  . . .  . .
  . . .  . . .  . .
  . ? .  . . 12 . .
  . . 15 . . .  ? .
  . . .  . . .  . .
  . . .  . . .  . .
  . . .  . . .  ? .
solution:
  polygons:
    - 0,0 0,8 1,5 1,0
    - 0,8 4,8 4,5 1,5
    - 1,0 1,2 7,2 8,0
    - 1,2 1,5 4,5 7,2
    - 4,5 4,8 7,8 7,2
    - 7,2 7,8 8,8 8,0
meta:
  difficulty: expert
  effort: 1380
