format: 1
genre: doppelblock
name: Doppelblock
inventor: Naoki Inaba
square: yes
clues:
  number: number from 1
  outside: outside numbers
answer: numbers from 1 to width - 2 or empty
rules:
  givens: givens
  latin:
    says: In a grid N cells wide, each row and each column holds the numbers 1 to N-2 once.
    use: latin
  black-cells:
    says: The other two cells of each row and column are black.
    each: row, column
    holds: count(empty) = 2
    hint: "{place} needs exactly two black cells."
  sum-between:
    says: A number outside is the sum of the numbers between the two black cells of its row or column.
    each: outside number
    holds: sum(value in amid(line, empty)) = number
    hint: The {number} {place} needs that sum between the two black cells of its line.
    fault: The {number} {place} is not the sum between the two black cells of its line.
example:
  grid: |
    . . . . .
    . . . . .
    3 . . . .
    . . . . 2
    . . . 1 .
  top: 0 1 . 2 2
  left: 5 . . . .
