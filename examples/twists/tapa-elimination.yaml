format: 1
genre: tapa-elimination
name: Tapa (Elimination)
base: tapa
rules:
  ring:
    says: Once one of its items is struck out, a clue lists the lengths of the shaded runs round it, in any order.
    each: numbers
    holds: any(runs(shaded in ring) fits without-item(numbers, i) for i in 1 to size(numbers))
example:
  grid: |
    2/8 .   2/4 .   .
    .   .   .   .   3/5
    .   .   3/6 .   .
    .   .   .   .   .
    .   5/5 .   2/8 .
