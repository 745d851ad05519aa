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
