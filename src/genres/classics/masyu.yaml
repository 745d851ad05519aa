format: 1
genre: masyu
name: Masyu
also-called: [Mashu, Pearl]
inventor: Nikoli
clues:
  white: white circle
  black: black circle
answer: lines
rules:
  loop: loop
  white:
    says: The loop goes straight through each white circle, and turns in at least one of the cells before and after.
    each: white
    holds: straight and any(turns in linked)
    hint: The loop goes straight through the white circle at {place}, and turns just before or after.
    fault: The loop must go straight through the white circle at {place}, and turn just before or after.
  black:
    says: It turns on each black circle, and goes straight through the cells before and after.
    each: black
    holds: turns and all(straight in linked)
    hint: The loop turns on the black circle at {place}, and goes straight on for two cells each way.
    fault: The loop must turn on the black circle at {place}, and go straight on for two cells each way.
example:
  grid: |
    . . . . . .
    w w w . . w
    . . . w . .
    . w w w . .
    w . . . . w
    . . . . . .
