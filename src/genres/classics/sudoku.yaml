format: 1
genre: sudoku
name: Sudoku
also-called: [Number Place, Irregular Sudoku, Jigsaw Sudoku]
inventor: Howard Garns
square: yes
clues:
  number: number from 1
  regions: boxes
answer: numbers
rules:
  givens: givens
  latin:
    says: In a grid N cells wide, each row and each column holds the numbers 1 to N once.
    use: latin
  boxes:
    says: Each box holds each of those numbers once.
    each: area
    for: n in values
    holds: count(value = n) = 1
    hint: The box at {first} holds exactly one {n}.
    fault: The box at {first} must hold exactly one {n}.
example:
  grid: |
    . . 2 .
    . . . 1
    . . . .
    . 2 4 .
