format: 1
genre: nurikabe-lovers
name: Nurikabe (Lovers)
base: nurikabe
clues: { unknown: none }
without: [one-clue, size]
rules:
  clear-clues: clear-clues
  lovers:
    says: Each island has two numbers, which add up to its size.
    each: group of unshaded
    holds: count(number) = 2 and size = sum(number)
example:
  grid: |
    5 . 2 1 .
    . . . . .
    . . . 1 .
    . . . . .
    . . 1 . 4
