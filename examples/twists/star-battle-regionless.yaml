format: 1
genre: star-battle-regionless
name: Star Battle (Regionless)
base: star-battle
clues: { hole: blocked, regions: none }
rules:
  quota: per-line(star, stars)
example:
  grid: |
    . # . . .
    # . . . .
    # . . # #
    # # . . .
    # # . . .
  stars: 1
