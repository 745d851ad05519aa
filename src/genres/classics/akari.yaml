format: 1
genre: akari
name: Akari
also-called: [Light Up, Bijutsukan]
inventor: Nikoli
clues:
  number: { is: number from 0 to 4, look: black, means: a wall with a number }
  blocked: { is: blocked, means: a wall }
answer: lamp
rules:
  lit:
    says: A lamp lights its row and column, each way up to a wall. Every open cell is lit.
    each: cell where open
    holds: lamp or any(lamp in sight(blocked))
    hint: Some lamp must light {place}.
    fault: No lamp lights {place}.
  unlit-lamps:
    says: No lamp lights another.
    each: run of open
    holds: count(lamp) <= 1
    hint: Two lamps in {place} would light each other.
    fault: Lamps in {place} light each other.
  lamp-count:
    says: A number tells how many lamps share a side with its wall.
    each: number
    holds: count(lamp in neighbours) = number
example:
  grid: |
    . . 0 . #
    2 . . . .
    0 . . . .
    . . . 2 .
    . . . . .
