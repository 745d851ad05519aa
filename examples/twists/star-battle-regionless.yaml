format: 1
genre: star-battle-regionless
name: Star Battle (Regionless)
inventor: Hans Eendebak, for Star Battle
clues: { hole: blocked, stars: setting from 1 }
answer: star
rules:
  holes: clear-clues(star, hole)
  per-line: per-line(star, stars)
  no-touch: no-touch(star)
example:
  grid: |
    . # . . .
    # . . . .
    # . . # #
    # # . . .
    # # . . .
  stars: 1
