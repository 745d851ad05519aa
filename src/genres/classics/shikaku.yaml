format: 1
genre: shikaku
name: Shikaku
also-called: [Rectangles, Divide by Box]
inventor: Yoshinao Anpuku, at Nikoli
clues:
  number: number from 1
  unknown: unknown
answer: regions
rules:
  rectangles:
    says: Every region is a rectangle.
    each: region
    holds: rectangle
    fault: "{place} is no rectangle."
  one-clue: one-clue
  region-size: region-size
example:
  grid: |
    . 3 . . 4
    2 . . . .
    . . 6 . .
    . . . . 4
    2 . . 4 .
