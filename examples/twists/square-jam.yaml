format: 1
genre: square-jam
name: Square Jam
inventor: Eric Fox
clues: { number: number from 1 }
answer: regions
rules:
  squares: { says: Every region is a square., each: region, holds: square }
  side:
    says: A number is the length of a side of its square.
    each: number
    holds: width(region) = number
  no-cross:
    says: No four squares meet at a dot.
    each: dot
    holds: count(border in sides) < 4
example:
  grid: |
    . . . 2 . 2
    . . . . . .
    . . 2 . . 1
    . . . . . .
    . . . . . .
    . . . . . .
