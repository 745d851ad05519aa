format: 1
genre: aqre
name: Aqre
inventor: Eric Fox
clues:
  number: number
  regions: areas
answer: shading
rules:
  connected: connected
  area-count: area-count
  shaded-runs: no-run(shaded, 4)
  unshaded-runs: no-run(unshaded, 4)
example:
  grid: |
    . . 1 . .
    . . . . .
    . . . . .
    . . 6 . .
    . 4 . . .
  regions: |
    a a a a a
    b a a c c
    b b b c c
    b d b d c
    b d d d c
