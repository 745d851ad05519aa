format: 1
genre: star-battle
name: Star Battle
also-called: [Two Not Touch]
inventor: Hans Eendebak
clues:
  regions: areas
  stars: setting from 1
answer: star
rules:
  quota:
    says: Each row, each column and each area has as many stars as the puzzle says.
    each: row, column, area
    holds: count(star) = stars
  no-touch:
    says: No two stars touch, even at a corner.
    each: two touching cells
    holds: not all(star)
    hint: "{place} touch, so they cannot both hold a star."
    fault: The stars at {place} touch.
example:
  grid: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  regions: |
    e e a a a
    e e e a a
    e e e a d
    b b b d d
    b b b c c
  stars: 1
