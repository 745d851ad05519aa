format: 1
genre: greener-grasses
grid: |
  B . C . . . B .
  C B . # . . . B
  C . A . . C . #
  . C . C . . . .
  B . D . . . . A
  . D . . A A . .
  # A C # C B . D
  . . C D A D B B
region-size: 4
key: [r5, c2]
