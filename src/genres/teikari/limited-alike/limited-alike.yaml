format: 1
genre: limited-alike
name: Limited Alike
inventor: Arvi Teikari, with Martin Ender
clues:
  number: number
  regions: areas
answer:
  shading: shading
rules:
  connected: connected
  no-2x2: no-2x2
  no-cycle:
    says: The shaded cells form no ring.
    parts:
      - each: touching-group of unshaded
        holds: any(rim)
        fault: Shaded cells form a ring round {place}.
      - each: 2x3 block
        holds: any(unshaded)
        fault: The six shaded cells of {place} form a ring.
  area-filled:
    says: Every area has a shaded cell.
    each: area
    holds: any(shaded)
  area-connected:
    says: The shaded cells of an area are connected within that area.
    each: area
    holds: connected(shaded)
    hint: The shaded cells of {place} are connected within it.
  area-count: area-count
  neighbour-counts:
    says: Two areas that share a side have different numbers of shaded cells, even if those cells do not touch.
    each: two adjacent areas
    holds: count(shaded in first) != count(shaded in second)
    fault: "{place} share a side, and have equally many shaded cells."
  count-limit:
    says: At most one area has 1 shaded cell, at most two have 2, at most three have 3, and so on.
    for: n in 1 to count(areas)
    holds: count(count(shaded) = n in areas) <= n
    fault: More than {n} of the areas have {n} shaded cells.
example:
  grid: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
  regions: |
    a a b b b b
    c a a a a a
    c d a e e e
    c d a a e e
    c d f e e g
    c c f f h h
