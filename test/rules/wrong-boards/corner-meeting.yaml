genre: corner-meeting
grid: |
  . .  1 o .
  . o1 . 1 .
  . o3 . . o0
  . .  . . .
  . 3  . 3 .
solution:
  regions: |
    1 1 1 1 1
    1 1 1 2 2
    3 1 1 2 2
    3 3 1 2 2
    3 4 1 5 2
meta:
  breaks:
    - one-circle
---
genre: corner-meeting
grid: |
  . .  1 o .
  . o1 . 1 .
  . o3 . . o0
  . .  . . .
  . 3  . 3 .
solution:
  regions: |
    1 1 1 2 2
    1 1 1 2 2
    1 3 1 2 4
    1 3 1 2 4
    1 3 1 2 4
meta:
  breaks:
    - corner-count
---
genre: corner-meeting
grid: |
  . . .
solution:
  regions: |
    1 2 1
meta:
  breaks: [one-circle, partition]
