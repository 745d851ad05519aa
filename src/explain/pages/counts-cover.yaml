idea: When some counts need all that some others can take, those others have nothing to spare.
about:
  - Add up what a few regions or clues still need, and find rows, columns or blocks that hold all their open places. If these can take just that much, their other places are ruled out.
  - Star Battle solvers use it all the time, and speak of sets, or of undercounting and overcounting.
puzzle:
  genre: star-battle
  stars: 1
  grid: |
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
  regions: |
    a a a b b b c
    a a a b b b c
    d d d e e c c
    d d d e e c c
    d d e e e c c
    f f f g g g g
    f f f g g g g
pictures:
  - caption: Two regions lie within rows 1 and 2, and take both stars of those rows. So r1c7 and r2c7 have none.
    look: [r1c1, r1c2, r1c3, r1c4, r1c5, r1c6, r2c1, r2c2, r2c3, r2c4, r2c5, r2c6]
    marks: { objects: { no: [r1c7, r2c7] } }
