format: 1
genre: greener-grasses
id: greener-grasses-example
title: Example
grid: |
  A B . D A
  D . A . .
  A D . . A
  C A C . .
  . . B # D
region-size: 3
solution:
  regions: |
    1 1 1 2 3
    4 4 2 2 3
    5 4 6 6 3
    5 7 6 8 8
    5 7 7 # 8
meta:
  difficulty: easy
  effort: 1578
---
format: 1
genre: greener-grasses
id: greener-grasses-easy-1
title: Easy 1
grid: |
  A B C . . A
  A C A D . .
  D D D B # .
  B D B . . A
  . # . # C .
  A . # C A B
region-size: 4
solution:
  regions: |
    1 2 2 2 2 3
    1 1 1 3 3 3
    4 4 4 5 # 6
    7 4 5 5 8 6
    7 # 5 # 8 6
    7 7 # 8 8 6
meta:
  difficulty: easy
  effort: 2450
---
format: 1
genre: greener-grasses
id: greener-grasses-easy-2
title: Easy 2
grid: |
  . A D # . B
  . C A . B D
  . # D A # D
  C . B C D C
  C . C C C A
  C B B A A A
region-size: 3
solution:
  regions: |
    1 1 1  #  2  2
    3 3 3  4  4  2
    5 # 6  4  #  7
    5 6 6  8  7  7
    5 9 8  8  10 10
    9 9 11 11 11 10
meta:
  difficulty: easy
  effort: 1814
---
format: 1
genre: greener-grasses
id: greener-grasses-medium-1
title: Medium 1
grid: |
  B . # . A .
  . B . D . B
  . . C . A #
  C . . D # .
  . A . . B .
  . B . C . A
region-size: 3
solution:
  regions: |
    1 1 #  2  2  2
    3 1 4  5  5  5
    3 6 4  7  7  #
    3 6 4  7  #  8
    9 6 10 10 10 8
    9 9 11 11 11 8
meta:
  difficulty: medium
  effort: 1758
---
format: 1
genre: greener-grasses
id: greener-grasses-medium-2
title: Medium 2
grid: |
  D A A . B .
  . . C D C #
  C . . . A .
  . B C B # B
  . . C B . .
  # . B C D D
region-size: 3
solution:
  regions: |
    1 1  2  2  3  3
    4 1  2  5  3  #
    4 4  5  5  6  6
    7 7  8  9  #  6
    7 8  8  9  9  10
    # 11 11 11 10 10
meta:
  difficulty: medium
  effort: 2146
---
format: 1
genre: greener-grasses
id: greener-grasses-hard-1
title: Hard 1
grid: |
  B . B . B .
  D # . A . .
  # # . . . C
  A B C B . .
  D A . . . #
  A C A . C .
region-size: 4
solution:
  regions: |
    1 1 1 2 2 2
    1 # 3 2 4 4
    # # 3 3 5 4
    6 7 3 5 5 4
    6 7 7 8 5 #
    6 6 7 8 8 8
meta:
  difficulty: hard
  effort: 4602
---
format: 1
genre: greener-grasses
id: greener-grasses-hard-2
title: Hard 2
grid: |
  B C B B . . .
  B # B . D . A
  B A C D D A #
  C # B A A C B
  . B C . . # B
  . B D C D . #
  B C B . . C .
region-size: 4
solution:
  regions: |
    1 2 2  3  4  4  4
    1 # 2  3  3  3  4
    1 1 2  5  5  6  #
    7 # 8  8  5  6  6
    7 7 7  8  5  #  6
    9 9 10 8  11 11 #
    9 9 10 10 10 11 11
meta:
  difficulty: hard
  effort: 13609
---
format: 1
genre: greener-grasses
id: greener-grasses-expert-1
title: Expert 1
grid: |
  D C A A A .
  B # A A B B
  D B D . A D
  C A D A . #
  A C C A . A
  C A # C . C
region-size: 3
solution:
  regions: |
    1 2 2 3  3  4
    1 # 2 3  5  4
    1 6 7 7  5  4
    6 6 8 7  5  #
    9 8 8 10 10 10
    9 9 # 11 11 11
meta:
  difficulty: expert
  effort: 9220
---
format: 1
genre: greener-grasses
id: greener-grasses-expert-2
title: Expert 2
grid: |
  . . . B B C D .
  B . . # C A . .
  D # . A . C # C
  . B . . . . A .
  . . A . . C . .
  . . . . . D . .
  A . . . A # A .
  . . . C . B . .
region-size: 4
solution:
  regions: |
    1  1  2  3  3  3  3  4
    1  1  2  #  5  4  4  4
    6  #  2  2  5  5  #  7
    6  8  8  8  8  5  9  7
    6  6  10 10 10 10 9  7
    11 11 12 12 12 12 9  7
    11 13 14 14 14 #  9  15
    11 13 13 13 14 15 15 15
meta:
  difficulty: expert
  effort: 14647
