format: 1
genre: corner-meeting
id: corner-meeting-example
title: Example
grid: |
  o? .  o4 .  o4
  .  .  6  o8 5
  o4 o6 4  3  o
  .  .  3  .  .
  .  .  .  0  o
solution:
  regions: |
    1 1 2 2 3
    4 5 5 6 5
    4 7 5 5 5
    4 5 5 8 8
    4 4 5 8 8
meta:
  difficulty: easy
  effort: 595
---
format: 1
genre: corner-meeting
id: corner-meeting-easy-1
title: Easy 1
grid: |
  0  .  . o   o o
  .  .  5 o9  . o6
  o1 2  . o4  . .
  .  .  . 8   o .
  .  .  . o11 6 .
  .  o? . .   . .
solution:
  regions: |
    1 1 1 1  2 3
    4 4 1 5  6 7
    4 1 1 8  6 9
    4 1 1 8  6 9
    4 4 4 10 9 9
    4 9 9 9  9 9
meta:
  difficulty: easy
  effort: 2501
---
format: 1
genre: corner-meeting
id: corner-meeting-easy-2
title: Easy 2
grid: |
  . .  o1 .  .  o0
  . .  .  .  4  .
  . 2  o1 .  o6 2
  . o1 3  .  7  .
  1 .  2  o8 7  o1
  . .  o  .  o4 .
solution:
  regions: |
    1 1 2 2 3 4
    1 1 1 1 3 4
    1 5 5 5 3 4
    1 1 1 5 6 4
    7 7 7 7 6 6
    7 8 8 8 9 9
meta:
  difficulty: easy
  effort: 966
---
format: 1
genre: corner-meeting
id: corner-meeting-medium-1
title: Medium 1
grid: |
  .  .  o0 .  o3 .
  o3 .  .  3  o3 .
  2  5  4  o3 .  0
  .  2  .  .  .  .
  o  o1 4  5  o4 .
  .  .  1  .  .  .
solution:
  regions: |
    1 1 2 3 4 5
    6 1 2 3 5 5
    7 1 3 3 5 5
    7 1 1 1 5 5
    7 1 5 8 8 5
    7 1 5 5 5 5
meta:
  difficulty: medium
  effort: 1439
---
format: 1
genre: corner-meeting
id: corner-meeting-medium-2
title: Medium 2
grid: |
  o? 1  o2 .  o .
  .  2  3  .  2 0
  o0 .  .  5  4 .
  .  4  6  .  4 .
  o1 .  o3 o2 . .
  .  o? 3  .  . .
solution:
  regions: |
    1 2 2 3 3 3
    1 1 1 1 3 3
    4 4 1 1 1 1
    5 5 6 7 6 1
    5 5 6 7 6 6
    5 8 6 6 6 6
meta:
  difficulty: medium
  effort: 2454
---
format: 1
genre: corner-meeting
id: corner-meeting-hard-1
title: Hard 1
grid: |
  . o0 o1 2 .  .
  0 .  .  . .  o3
  . .  .  . o6 .
  2 .  3  . .  2
  . o3 6  . 1  o?
  . .  5  . o? .
solution:
  regions: |
    1 1 2 2 3 3
    1 1 2 3 3 4
    1 1 3 3 5 4
    6 1 1 3 3 3
    6 6 1 3 3 3
    6 6 6 7 7 3
meta:
  difficulty: hard
  effort: 3196
---
format: 1
genre: corner-meeting
id: corner-meeting-hard-2
title: Hard 2
grid: |
  .  .  o1 .  . 3 .
  o2 .  .  4  4 . 1
  .  .  o8 6  3 1 0
  2  o4 5  4  2 1 0
  .  .  .  o3 3 4 o1
  o  0  .  3  . . .
  .  o  .  .  1 1 .
solution:
  regions: |
    1 1 1 1 1 2 2
    3 1 1 4 4 4 2
    3 3 5 4 6 4 2
    3 6 6 6 6 4 2
    6 6 6 4 4 4 2
    7 7 7 7 7 2 2
    8 8 8 7 7 7 7
meta:
  difficulty: hard
  effort: 13934
---
format: 1
genre: corner-meeting
id: corner-meeting-expert-1
title: Expert 1
grid: |
  .  .  1  .  o0 . o?
  .  o1 .  .  2  1 .
  o0 .  .  o9 8  . .
  1  2  .  9  o9 5 .
  .  .  .  .  o7 5 o2
  .  1  o2 .  .  . .
  .  0  1  .  .  0 .
solution:
  regions: |
    1 1 1 2 3 4 4
    1 2 2 2 3 4 5
    1 2 2 6 3 4 5
    1 2 2 7 5 5 5
    2 2 7 7 8 5 9
    7 7 7 7 9 9 9
    7 7 7 9 9 9 9
meta:
  difficulty: expert
  effort: 10484
---
format: 1
genre: corner-meeting
id: corner-meeting-expert-2
title: Expert 2
grid: |
  .  .  . o0 . .  . .
  .  2  . 1  1 o1 . .
  o2 .  2 3  4 2  0 0
  2  o3 . .  6 o4 1 .
  o1 4  . 4  5 6  3 .
  .  5  . .  4 6  . 0
  .  o4 . 2  . .  . .
  .  1  . .  . 1  o .
solution:
  regions: |
    1 1 2 2 3 3 3 3
    1 1 2 2 3 3 3 3
    4 1 1 2 3 5 5 5
    1 1 1 2 5 5 5 5
    6 1 2 2 2 7 5 5
    6 1 7 2 7 7 8 8
    6 7 7 7 7 6 8 8
    6 6 6 6 6 6 8 8
meta:
  difficulty: expert
  effort: 10404
