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
    says: Each row, each column and each area has the same number of stars, {stars}.
    each: row, column, area
    holds: count(star) = stars
  no-touch:
    says: No two stars touch, even at a corner.
    use: no-touch(star)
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
