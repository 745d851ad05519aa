format: 1
genre: triangle-field
name: Triangle field
inventor: Arvi Teikari
clues:
  circle: { is: circle, means: a cell that no diagonal crosses }
  given: given lines
answer:
  polygons: right triangles
rules:
  triangles: triangles
  given-lines: given-lines
  congruent-apart: congruent-apart
  circles:
    says: No diagonal crosses a cell with a circle.
    each: circle
    holds: not cut
    hint: No diagonal crosses the circle at {place}.
    fault: A diagonal crosses the circle at {place}.
readings:
  - Two triangles share an edge as soon as any stretch of their sides coincides, even if it is not a whole side.
  - Lines may meet or cross at a dot, but not in the middle of a cell.
example:
  grid: |
    . . . . . .
    . . . . . .
    o . . . . .
    . . . o . .
    o . . . . o
    o . . . . .
  given:
    - 0,0 1,1
    - 0,5 1,4
    - 1,4 2,3
    - 2,3 2,4
    - 2,3 3,3
    - 4,4 4,5
