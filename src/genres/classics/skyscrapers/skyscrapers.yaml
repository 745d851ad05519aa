format: 1
genre: skyscrapers
name: Skyscrapers
also-called: [Towers]
inventor: Masanori Natsuhara
square: yes
clues:
  number: number
  outside: outside numbers
answer:
  numbers: numbers
rules:
  givens: givens
  latin:
    says: In a grid N cells wide, each row and each column holds the numbers 1 to N once.
    use: latin
  visible:
    says: The numbers are heights. A number outside counts those in its line that are taller than all before them.
    each: outside number
    holds: visible(value in line) = number
    hint: The {number} {place} needs {number} in sight.
example:
  grid: |
    . . . .
    4 . . .
    . . . .
    . 3 . .
  top: . . . 1
  bottom: . 2 . 4
  left: 4 . . .
