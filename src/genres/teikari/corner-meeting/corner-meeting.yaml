format: 1
genre: corner-meeting
name: Corner meeting
inventor: Arvi Teikari
clues:
  circle: circle
  number: number
  unknown: unknown
  circled: { is: "token o{number}", means: "a circle with a number or a ? in it, such as o3" }
answer:
  regions: regions
define:
  angles: count(border(side(d)) and border(side(clockwise(d))) for d in directions)
rules:
  partition: partition
  one-circle:
    says: Each region holds exactly one circle.
    each: region
    holds: count(circle or circled) = 1
    hint: "{place} needs exactly 1 circle."
  corner-count:
    says: >-
      A number counts the right angles that borders make at the four dots of its cell: 1 at an L, 2 at a T, 4 at a + and
      none on the rim. A ? is any number but 0.
    parts:
      - each: number
        holds: sum(angles in corners) = number
        hint: The {number} at {place} needs {number} right angles.
      - each: unknown or circled and not number
        holds: sum(angles in corners) > 0
        fault: The ? at {place} needs a right angle, but has none.
example:
  grid: |
    . . 1 o .
    . o1 . 1 .
    . o3 . . o0
    . . . . .
    . 3 . 3 .
