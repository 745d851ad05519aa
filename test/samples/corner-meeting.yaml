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
