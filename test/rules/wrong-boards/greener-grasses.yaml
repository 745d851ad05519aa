genre: greener-grasses
grid: |
  A C . C A
  B C . B #
  A . A D C
  D . . C B
  . C C D .
region-size: 3
solution:
  regions: |
    1 1 1 1 1
    1 1 1 1 #
    1 1 1 1 1
    1 1 1 1 1
    1 1 1 1 1
meta:
  breaks:
    - size
---
genre: greener-grasses
grid: |
  A C . C A
  B C . B #
  A . A D C
  D . . C B
  . C C D .
region-size: 3
solution:
  regions: |
    1 1 2 2 2
    1 3 3 4 #
    5 3 4 4 6
    5 5 7 7 6
    8 8 8 7 6
meta:
  breaks:
    - envy
---
genre: greener-grasses
grid: |
  . . .
region-size: 1
solution:
  regions: |
    1 2 1
meta:
  breaks: [envy, partition]
