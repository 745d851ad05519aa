format: 1
genre: corner-meeting
id: corner-meeting-example
title: Example
grid: |
  1 o3 2  2 .  o4
  . .  .  5 o9 .
  0 o4 .  3 .  o2
  . .  o4 0 .  .
  . .  .  2 .  .
  o .  2  . o2 .
solution:
  regions: |
    1 2 2 2 2 3
    1 1 4 4 5 6
    1 1 7 4 6 6
    8 8 7 4 6 4
    8 4 7 4 6 4
    8 4 4 4 4 4
meta:
  difficulty: easy
  effort: 1142
---
format: 1
genre: corner-meeting
id: corner-meeting-easy-1
title: Easy 1
grid: |
  o  .  o6 3  .  .
  3  o8 o8 .  .  .
  .  6  6  .  5  o5
  .  7  .  o3 .  o8
  2  .  4  .  6  o
  o0 .  1  o  o2 .
solution:
  regions: |
    1 1  2  2  3 3
    1 4  5  3  3 3
    1 5  5  5  5 3
    1 1  6  7  7 8
    9 10 6  6  6 11
    9 10 10 10 6 6
meta:
  difficulty: easy
  effort: 1254
---
format: 1
genre: corner-meeting
id: corner-meeting-easy-2
title: Easy 2
grid: |
  . 0  0 .  . .  .
  0 1  3 3  1 o2 .
  1 4  5 .  3 3  o2
  . 3  4 o5 5 3  1
  0 0  2 .  3 2  1
  o o5 2 3  2 1  o1
  o o5 . .  1 0  .
solution:
  regions: |
    1 1 1 2 2 2 3
    1 1 1 2 3 3 3
    1 1 4 2 3 3 5
    1 6 4 2 7 3 3
    1 6 4 7 7 7 7
    1 6 4 7 4 4 7
    8 4 4 4 4 4 7
meta:
  difficulty: easy
  effort: 1103
---
format: 1
genre: corner-meeting
id: corner-meeting-medium-1
title: Medium 1
grid: |
  o4 o4 . 1  o1
  .  .  . .  .
  2  3  . .  .
  .  .  . o3 o1
  1  2  2 1  .
solution:
  regions: |
    1 2 2 2 3
    4 3 3 3 3
    4 4 4 4 4
    4 5 4 5 4
    5 5 5 5 4
meta:
  difficulty: medium
  effort: 565
---
format: 1
genre: corner-meeting
id: corner-meeting-medium-2
title: Medium 2
grid: |
  0 0  1 2  1  0
  1 3  4 3  o1 0
  1 o3 4 .  0  0
  0 0  . .  1  0
  . 4  4 3  1  0
  o o4 . o1 o0 0
solution:
  regions: |
    1 1 2 2 3 3
    1 1 2 3 3 3
    1 4 2 2 2 2
    1 4 2 5 5 5
    1 4 2 2 5 5
    1 6 6 2 5 5
meta:
  difficulty: medium
  effort: 1285
---
format: 1
genre: corner-meeting
id: corner-meeting-hard-1
title: Hard 1
grid: |
  . . . 2 0  1 1
  . . 5 5 3  . .
  . . 4 6 o7 . o1
  1 . 3 4 o7 o 2
  . 2 2 . .  . o3
  . 0 1 2 2  4 .
  . . 0 0 0  1 o1
solution:
  regions: |
    1 1 1 1 1 1 1
    1 1 2 3 3 3 1
    1 2 2 2 4 3 1
    1 2 1 2 5 3 3
    1 1 1 2 2 3 6
    1 1 1 1 2 2 6
    1 1 1 1 2 2 2
meta:
  difficulty: hard
  effort: 8004
---
format: 1
genre: corner-meeting
id: corner-meeting-hard-2
title: Hard 2
grid: |
  1  2  2 2  .  0 o1 .
  o3 4  3 .  .  2 .  .
  3  o3 3 7  o5 . 4  .
  1  2  3 .  8  7 o2 .
  1  o4 5 4  .  . .  .
  .  .  . 6  2  . .  .
  .  o3 . .  .  3 .  2
  1  .  . o0 .  2 .  o
solution:
  regions: |
    1 1 2 2 2 2 2 2
    1 2 2 3 2 2 2 4
    1 3 3 3 5 5 4 4
    1 1 1 6 5 4 4 4
    7 7 1 6 6 8 4 4
    7 9 9 9 6 8 4 4
    7 9 7 6 6 8 8 4
    7 7 7 6 6 6 8 8
meta:
  difficulty: hard
  effort: 16879
---
format: 1
genre: corner-meeting
id: corner-meeting-expert-1
title: Expert 1
grid: |
  1 .  2 2  .  . .  1 0
  . 2  . .  .  1 2  2 o1
  . .  2 3  .  . .  4 .
  . 4  . .  4  . 5  . .
  1 2  3 4  .  . .  . o2
  0 o0 2 .  .  1 0  . 1
  . 2  . 3  4  . o1 . 0
  . .  . o3 .  3 .  0 .
  0 1  . .  o1 0 .  . o0
solution:
  regions: |
    1 1 1 1 2 2 2 2 2
    3 1 3 1 1 1 1 2 2
    3 1 3 1 3 3 1 2 4
    3 3 3 3 3 1 1 1 4
    1 3 1 3 1 1 5 4 4
    1 3 1 1 1 1 5 4 6
    1 3 1 7 7 1 5 4 6
    1 1 1 1 7 5 5 4 6
    1 1 7 7 7 5 5 4 6
meta:
  difficulty: expert
  effort: 72802
---
format: 1
genre: corner-meeting
id: corner-meeting-expert-2
title: Expert 2
grid: |
  1  . 0 o1 . .  .  .  . o
  1  . . .  2 0  .  3  . .
  .  1 . 6  . o4 .  4  . 1
  .  . . 4  5 5  3  .  . .
  .  . . o3 3 .  .  .  2 .
  o1 2 3 .  . .  5  o5 4 2
  .  . 4 .  . 6  .  .  5 o4
  1  . . .  . .  o2 3  5 .
  2  4 4 .  . 3  .  o2 3 2
  .  . . 1  . .  o1 .  . 1
solution:
  regions: |
    1 1 1 1 1 2 2  3  3  3
    1 4 4 4 1 2 2  3  2  3
    1 4 5 1 1 2 2  2  2  3
    1 4 5 6 1 6 7  2  3  3
    1 4 5 6 6 6 7  2  3  3
    4 4 5 5 6 6 7  7  7  7
    4 4 4 5 5 6 8  5  5  9
    4 4 5 5 8 8 8  5  10 10
    4 5 5 8 8 5 5  5  5  10
    4 4 5 5 5 5 10 10 10 10
meta:
  difficulty: expert
  effort: 86066
