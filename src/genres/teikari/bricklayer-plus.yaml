format: 1
genre: bricklayer-plus
name: Bricklayer+
inventor: Arvi Teikari
base: bricklayer
clues:
  number: number from 2
rules:
  bricks:
    says: >-
      Every region is a brick, one cell wide. Each number in a brick tells its length, and a brick with no number has
      two cells.
    parts:
      - each: region
        holds: bar and (any(number) or size = 2)
        fault: "{place} is no brick."
      - each: number
        holds: size(region) = number
        hint: The brick at {place} needs {number} cells.
readings:
  - A number changes only the length of its brick, which is still one cell wide.
  - The ban on meeting end to end covers long bricks as well as those of two cells.
example:
  grid: |
    . . . # .
    . . . . .
    3 . . . #
    . . # . .
    # . . . .
