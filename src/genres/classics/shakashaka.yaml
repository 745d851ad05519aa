format: 1
genre: shakashaka
name: Shakashaka
inventor: Guten, at Nikoli
clues:
  number: { is: number from 0 to 4, look: black, means: a black cell with a number }
  blocked: { is: blocked, means: a black cell }
answer:
  triangles: one of nw ne se sw or empty
define:
  # The two eighths of a turn that follow a direction, clockwise round a dot.
  near(way): clear-side(quadrant(way), opposite(clockwise(way)))
  far(way): clear-side(quadrant(way), opposite(way))
  # A white angle that begins with the eighth b spans two eighths or four.
  squared(a, b, c, d, e, f): if b and not a then c and (not d or e and not f)
rules:
  rectangles:
    says: Blacken half of some open cells, along a diagonal, so that every white area is a rectangle, upright or slanted.
    each: dot
    holds: >-
      all(squared(far(opposite(clockwise(way))), near(way), far(way), near(clockwise(way)), far(clockwise(way)), near(opposite(way)))
      and squared(near(way), far(way), near(clockwise(way)), far(clockwise(way)), near(opposite(way)), far(opposite(way)))
      for way in directions)
    hint: At {place}, a white area can have only a right angle or a straight side.
    fault: At {place}, a white area has a corner that is no right angle.
  triangle-count:
    says: A number tells how many of the cells beside it hold a triangle.
    each: number
    holds: count(value in neighbours) = number
    hint: The {number} at {place} needs exactly {number} triangles beside it.
example:
  grid: |
    . . . . . 1
    # # . . . .
    . . . . . #
    1 . . 4 . .
    . . . . . .
    1 . . . . .
