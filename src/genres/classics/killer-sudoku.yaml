format: 1
genre: killer-sudoku
name: Killer Sudoku
also-called: [Sumdoku]
inventor: not known
square: yes
clues:
  number: { is: number from 1, look: corner, means: the sum of its cage }
  regions: { is: areas, look: dashed, means: the cages }
  boxes: boxes
answer: numbers
rules:
  latin:
    says: In a grid N cells wide, each row and each column holds the numbers 1 to N once.
    use: latin
  boxes:
    says: Each box holds each of those numbers once.
    each: boxes
    for: n in values
    holds: count(value = n) = 1
    hint: "{place} holds exactly one {n}."
    fault: "{place} must hold exactly one {n}."
  cages:
    says: No number repeats in a dashed cage.
    each: area
    holds: different(value)
    hint: No number repeats in the cage at {first}.
    fault: A number repeats in the cage at {first}.
  cage-sum:
    says: The small number in a cage is the sum of its cells.
    each: number
    holds: sum(value in area) = number
    hint: The cage at {place} adds up to {number}.
    fault: The cage at {place} does not add up to {number}.
example:
  grid: |
    7 8 . .
    . . 5 .
    3 . 4 6
    7 . . .
  regions: |
    a b b b
    a a c c
    d d e f
    g g e f
