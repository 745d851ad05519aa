format: 1
genre: mysterious-fillomino
name: Mysterious Fillomino
inventor: Ivan Koswara
clues:
  number: number
  variant: restriction
  example: example of a restriction
answer:
  regions: sized regions
rules:
  partition: partition
  size:
    says: A number tells how many cells its region has. A region may hold one number, several or none.
    use: region-size
  equal-apart: sizes-differ
  variant: variant
note: Of the restrictions that fit the example, the simplest counts. If several are as simple, any of them will do.
readings:
  - A restriction fits an example when the shown solution is the only one that it leaves.
example:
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
