genre: mysterious-fillomino
grid: |
  8 . . . 3
  . . 4 . .
  . . . . 1
  . . 4 . .
  5 . . . .
example:
  grid: |
    3 . . . .
    . . . 4 .
    . 5 . . .
    . . . 1 .
    . . . 4 8
  solution: |
    a b b b c
    a b c c c
    a b d d d
    d d d e d
    f f f f d
  wrong:
    - |
      a b b c c
      a a b c c
      d d b b b
      d d d e b
      f f f f b
solution:
  regions: |
    1 1 2 2 3
    1 1 4 3 3
    1 1 4 4 5
    6 6 4 7 7
    6 6 6 7 8
meta:
  breaks:
    - size
    - variant
---
genre: mysterious-fillomino
grid: |
  8 . . . 3
  . . 4 . .
  . . . . 1
  . . 4 . .
  5 . . . .
example:
  grid: |
    3 . . . .
    . . . 4 .
    . 5 . . .
    . . . 1 .
    . . . 4 8
  solution: |
    a b b b c
    a b c c c
    a b d d d
    d d d e d
    f f f f d
  wrong:
    - |
      a b b c c
      a a b c c
      d d b b b
      d d d e b
      f f f f b
solution:
  regions: |
    1 1 1 1 2
    1 1 3 2 2
    4 1 3 3 5
    4 1 3 6 6
    4 4 4 7 8
meta:
  breaks:
    - equal-apart
    - variant
---
genre: mysterious-fillomino
grid: |
  8 . . . 3
  . . 4 . .
  . . . . 1
  . . 4 . .
  5 . . . .
example:
  grid: |
    3 . . . .
    . . . 4 .
    . 5 . . .
    . . . 1 .
    . . . 4 8
  solution: |
    a b b b c
    a b c c c
    a b d d d
    d d d e d
    f f f f d
  wrong:
    - |
      a b b c c
      a a b c c
      d d b b b
      d d d e b
      f f f f b
solution:
  regions: |
    1 1 1 1 2
    1 1 3 2 2
    1 1 3 3 4
    5 5 3 6 6
    5 5 5 6 7
meta:
  breaks:
    - variant
---
genre: mysterious-fillomino
grid: |
  . . .
variant: every rectangle
solution:
  regions: |
    1 2 1
meta:
  breaks: [equal-apart, partition]
