format: 1
genre: futoshiki
name: Futoshiki
also-called: [Unequal]
inventor: Tamaki Seto
square: yes
clues:
  number: number
  less: signs
  differences: differences
answer:
  numbers: numbers
rules:
  givens: givens
  latin:
    says: In a grid N cells wide, each row and each column holds the numbers 1 to N once.
    use: latin
  inequality:
    says: A sign between two cells points at the smaller number.
    each: less
    holds: value(first) < value(second)
    hint: The number at {first} must be less than the one at {second}.
    fault: The number at {first} must be less than the one at {second}.
  difference:
    says: Where a number stands between two cells, it is the difference of their numbers.
    each: differences
    holds: difference(value(first), value(second)) = label
    hint: The numbers at {place} must differ by {label}.
    fault: The numbers at {place} must differ by {label}.
example:
  grid: |
    2 . 4 .
    . 1 . .
    . . . .
    . . . .
  less: [r2c3<r3c3, r4c1<r4c2, r4c3<r4c2]
