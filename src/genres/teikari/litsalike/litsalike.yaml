format: 1
genre: litsalike
name: LITSalike
inventor: Arvi Teikari
base: limited-alike
without: [neighbour-counts, count-limit]
rules:
  distinct-shapes:
    says: No two areas have the same shape of shaded cells, not even turned or mirrored.
    each: two (areas where any(shaded))
    holds: shape(first where shaded) != shape(second where shaded)
    fault: The shaded cells of {place} have the same shape.
example:
  grid: |
    . . . . 6 .
    4 . . . . .
    . . . . . .
    4 . . . . 4
    . . . . . .
    . . . . . .
  regions: |
    a b b b c c
    d d b c c c
    d d d d c c
    e e d d d f
    e e d g f f
    e e d g g f
