format: 1
genre: slitherlink-sheep-wolves
name: Slitherlink (Sheep and Wolves)
base: slitherlink
clues: { sheep: symbol S, wolf: symbol W }
rules:
  sheep:
    says: The loop surrounds every sheep (S).
    each: sheep
    holds: inside
  wolves:
    says: The loop surrounds no wolf (W).
    each: wolf
    holds: not inside
example:
  grid: |
    . 3 . S 1
    1 W 2 . .
    . W S W .
    . W . . 2
    . . 2 2 1
