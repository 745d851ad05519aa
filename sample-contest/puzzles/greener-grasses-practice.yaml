format: 1
genre: greener-grasses
grid: |
  . D B # . D
  B . C . . D
  . D . . A B
  . . # . . B
  B . . # . .
  A # . C . C
region-size: 4
key: [r4, c3]
