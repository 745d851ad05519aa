format: 1
genre: country-road
name: Country Road
inventor: Nikoli
clues:
  number: number from 1
  regions: areas
answer: lines
rules:
  loop: loop
  one-visit:
    says: The loop enters and leaves each area exactly once.
    each: area
    holds: count(drawn in outline) = 2
    hint: The loop crosses the border of {place} exactly twice.
    fault: The loop must cross the border of {place} exactly twice.
  area-count:
    says: A number tells how many cells of its area the loop visits.
    use: area-count(visited)
  no-gaps:
    says: Of two adjacent cells in different areas, the loop visits at least one.
    each: two adjacent cells where area(first) != area(second)
    holds: any(visited)
    hint: "{place} lie in different areas, so the loop visits one or both."
    fault: "{place} lie in different areas, and the loop visits neither."
example:
  grid: |
    . . . . .
    2 4 . . .
    . . . . .
    . . . 3 .
    . . . . .
  regions: |
    a a a b b
    a c c b b
    c c c b d
    c d d b d
    c c d d d
