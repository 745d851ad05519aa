format: 1
genre: greener-grasses
id: greener-grasses-example
title: Example
grid: |
  A A D C A
  B D . C #
  A . . D C
  D . . D .
  . C C D C
region-size: 3
solution:
  regions: |
    1 1 1 2 2
    3 3 3 2 #
    4 4 4 5 6
    7 7 8 5 6
    7 8 8 5 6
meta:
  difficulty: easy
  effort: 1017
---
format: 1
genre: greener-grasses
id: greener-grasses-easy-1
title: Easy 1
grid: |
  . B C C A
  A . A C D
  D A . A A
  C A . A .
  C # . . .
region-size: 4
solution:
  regions: |
    1 2 3 3 3
    1 2 2 3 4
    1 1 2 5 4
    6 6 6 5 4
    6 # 5 5 4
meta:
  difficulty: easy
  effort: 1632
---
format: 1
genre: greener-grasses
id: greener-grasses-easy-2
title: Easy 2
grid: |
  # . . # . B
  . D C B C #
  . . B # B B
  . . D . . C
  . B A B . .
  A . . D A .
region-size: 4
solution:
  regions: |
    # 1 1 # 2 2
    3 1 1 2 2 #
    3 3 3 # 4 5
    6 6 6 7 4 5
    8 8 6 7 4 5
    8 8 7 7 4 5
meta:
  difficulty: easy
  effort: 1612
---
format: 1
genre: greener-grasses
id: greener-grasses-medium-1
title: Medium 1
grid: |
  B C A A A C
  B B A D # B
  C B D B A B
  . . . . . C
  . # C # B B
  B . B . # D
region-size: 4
solution:
  regions: |
    1 2 2 2 2 3
    1 1 1 4 # 3
    5 5 6 4 4 3
    5 6 6 4 7 3
    5 # 6 # 7 7
    8 8 8 8 # 7
meta:
  difficulty: medium
  effort: 3142
