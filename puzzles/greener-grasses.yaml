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
---
format: 1
genre: greener-grasses
id: greener-grasses-medium-2
title: Medium 2
grid: |
  . . # C . . C
  A A . C . D A
  . . # . A . C
  A # . B . A B
  B . . A . . C
  B C . . D # .
  D # B A . . D
region-size: 4
solution:
  regions: |
    1 1 #  2  3  3  4
    1 1 2  2  3  3  4
    5 5 #  2  6  6  4
    5 # 7  7  7  6  4
    5 8 9  9  7  6  10
    8 8 11 9  9  #  10
    8 # 11 11 11 10 10
meta:
  difficulty: medium
  effort: 6600
---
format: 1
genre: greener-grasses
id: greener-grasses-hard-1
title: Hard 1
grid: |
  . . A # A B .
  D D . # . . B
  . . B D . . A
  . # . # . . .
  D D A A D . .
  A A . B . . .
  C A D A # C B
region-size: 4
solution:
  regions: |
    1 1 1  #  2  3  3
    4 4 1  #  2  3  3
    4 5 5  5  2  6  7
    4 # 5  #  2  6  7
    8 9 10 10 6  6  7
    8 9 9  10 11 11 7
    8 8 9  10 #  11 11
meta:
  difficulty: hard
  effort: 11424
---
format: 1
genre: greener-grasses
id: greener-grasses-hard-2
title: Hard 2
grid: |
  A C . C A
  B C . B #
  A . A D C
  D . . C B
  . C C D .
region-size: 3
solution:
  regions: |
    1 2 3 3 3
    1 2 4 4 #
    1 2 4 5 6
    7 7 8 5 6
    7 8 8 5 6
meta:
  difficulty: hard
  effort: 4843
---
format: 1
genre: greener-grasses
id: greener-grasses-expert-1
title: Expert 1
grid: |
  . . . C B . B B D
  . . . D D A . # B
  C . . . . . A . B
  . D . B . B . D .
  A . C . B # B . C
  . A . # . A . . .
  D # B . . . . D .
  . A . D # . . . .
  D . . . A . C . D
region-size: 4
solution:
  regions: |
    1  2  3  3  4  4  4  4  5
    1  2  3  6  6  7  7  #  5
    1  2  3  6  6  7  7  5  5
    1  2  8  8  8  8  9  9  9
    10 11 11 11 11 #  12 12 9
    10 10 10 #  13 13 13 12 12
    14 #  15 16 16 16 13 17 17
    14 14 15 16 #  18 19 19 17
    14 15 15 18 18 18 19 19 17
meta:
  difficulty: expert
  effort: 49799
---
format: 1
genre: greener-grasses
id: greener-grasses-expert-2
title: Expert 2
grid: |
  . . C C # . B . A A
  . . D # . . . # . A
  . . . . . . . . B .
  A C C . B D . B D A
  # . A D A . # . C D
  . . . . D . . . A .
  B # . D . . . # . .
  . . # . . D C . . B
  . A . . . B D C B A
  . . D . A . C . . C
region-size: 4
solution:
  regions: |
    1  1  1  1  #  2  2  2  3  3
    4  4  4  #  5  6  2  #  3  3
    4  7  7  5  5  6  6  8  8  9
    7  7  10 10 5  6  8  8  11 9
    #  12 13 10 14 14 #  11 11 9
    12 12 13 10 15 14 14 11 16 9
    12 #  13 13 15 15 17 #  16 16
    18 18 #  19 19 15 17 20 20 16
    18 18 21 22 19 19 17 20 20 23
    21 21 21 22 22 22 17 23 23 23
meta:
  difficulty: expert
  effort: 43220
