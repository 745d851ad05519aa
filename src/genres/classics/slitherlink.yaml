format: 1
genre: slitherlink
name: Slitherlink
also-called: [Fences, Loopy]
inventor: Nikoli
clues:
  number: number from 0 to 4
  unknown: unknown
answer:
  lines: lines on dots
rules:
  loop: loop
  side-count:
    says: A number tells how many sides of its cell are on the loop.
    each: number
    holds: count(drawn in sides) = number
example:
  grid: |
    1 . . . .
    . . 3 . .
    0 0 . . .
    . . 3 . .
    . . . 3 .
