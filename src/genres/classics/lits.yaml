format: 1
genre: lits
name: LITS
also-called: [Nuruomino]
inventor: Nikoli
clues:
  regions: areas
answer: shading
rules:
  tetrominoes:
    says: Each area has one connected group of four shaded cells, and no others.
    each: area
    holds: count(shaded) = 4 and connected(shaded)
    hint: "{place} needs one group of four shaded cells."
    fault: The shaded cells of {place} are not one group of four.
  connected: connected
  no-2x2: no-2x2
  shapes-differ:
    says: Two such tetrominoes that share a side differ in shape. Turned and mirrored copies count as the same.
    each: two adjacent areas
    holds: if touch(first where shaded, second where shaded) then shape(first where shaded) != shape(second where shaded)
    hint: Tetrominoes that meet in {place} differ in shape.
    fault: Tetrominoes of one shape meet in {place}.
example:
  grid: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
  regions: |
    a b b b b c
    a a d b b c
    a d d d b c
    e d d d c c
    e d e c c f
    e e e f f f
