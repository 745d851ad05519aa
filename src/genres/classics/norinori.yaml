format: 1
genre: norinori
name: Norinori
inventor: Nikoli
clues:
  regions: areas
answer: shading
rules:
  per-area: per-area(shaded, 2)
  dominoes:
    says: Each shaded cell shares a side with exactly one other, which may lie in another area.
    each: shaded
    holds: count(shaded in neighbours) = 1
    hint: If {place} is shaded, it has exactly one shaded neighbour.
example:
  grid: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
  regions: |
    a b b c c d
    a a b d d d
    a d d d d e
    a a a d d e
    a a a d d f
    a a a d f f
