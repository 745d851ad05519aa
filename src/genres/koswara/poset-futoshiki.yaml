format: 1
genre: poset-futoshiki
name: Poset Futoshiki
inventor: Ivan Koswara
base: futoshiki
clues:
  differences: none
  order: order
without: [difference]
rules:
  inequality:
    says: >-
      A sign points at a number from which a path in the diagram leads, always rightward, to the number on its other
      side.
    each: less
    holds: leads(value(first), value(second))
    hint: The number at {first} must have a rightward path to the one at {second}.
    fault: The number at {first} must have a rightward path to the one at {second}.
example:
  grid: |
    . . . .
    4 . . .
    . . . .
    . . . 4
  less: [r2c1<r3c1, r2c3<r2c2, r3c4<r2c4, r3c2<r4c2]
  order: [1<4, 1<2, 2<3, 4<3]
