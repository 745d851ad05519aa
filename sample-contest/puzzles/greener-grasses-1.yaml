format: 1
genre: greener-grasses
grid: |
  . C . . . C
  . B # B . .
  . . . A C .
  # A D B B D
  B . C . . .
  . # . A . B
region-size: 3
key: [r1, c4]
