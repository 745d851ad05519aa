format: 1
genre: all-3-skyscrapers
name: All-3 Skyscrapers
inventor: Ivan Koswara, with Puzzlers Club
base: skyscrapers
rules:
  all-threes:
    says: "Every 3 is given: from a place outside that has no number, on any side, the count seen is not 3."
    each: outside where not number
    holds: visible(value in line) != 3
    hint: The empty place {place} does not see exactly 3.
    fault: The empty place {place} sees 3.
example:
  grid: |
    . . . .
    . . . .
    . . . .
    . . . .
  top: . . 3 .
  bottom: 3 . . .
  right: . . 3 .
