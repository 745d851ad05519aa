format: 1
genre: abacus-kurotto
name: Abacus Kurotto
inventor: Ivan Koswara, with the abacus lines of TheGreatEscaper
base: kurotto
clues:
  abacus: lines with bulbs
rules:
  abacus:
    says: >-
      Read from the bulb, all abacus lines show the same lengths of shaded runs in the same order. There may be no run
      at all.
    each: two abacus
    holds: runs(shaded in first) = runs(shaded in second)
    fault: The lines from {first(first)} and from {first(second)} do not read the same.
example:
  grid: |
    .  . 2  . .
    10 . .  . .
    .  . .  . o
    .  . 10 . .
    .  . o  . o
  abacus:
    - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
    - r3c3 r4c4 r4c5 r3c5 r2c5 r1c5
