format: 1
genre: smullyanic-dynasty
name: Smullyanic Dynasty
inventor: Adam R. Wood
clues: { number: number from 0 to 9 }
answer: sparse shading
rules:
  apart: apart
  white-connected: connected(unshaded)
  knights-and-knaves:
    says: An unshaded number counts the shaded cells of the 3x3 block centred on it. A shaded number does not.
    each: number
    holds: if shaded then count(shaded in block) != number else count(shaded in block) = number
example:
  grid: |
    . 2 . . 0
    . . 5 . 1
    3 . 2 . 3
    . . 4 . 1
    . . 2 . .
