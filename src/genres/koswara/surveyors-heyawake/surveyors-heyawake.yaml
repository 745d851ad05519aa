format: 1
genre: surveyors-heyawake
name: Surveyors Heyawake
inventor: Ivan Koswara
base: heyawake
clues:
  unknown: none
define:
  counts-room: number = count(shaded in area)
  counts-block: number = count(shaded in block)
without: [room-count]
rules:
  surveyors:
    says: >-
      In a room with numbers, one of them counts the room's shaded cells. Each of the others counts the shaded cells in
      the 3x3 block centred on it, across room borders too.
    each: area where any(number)
    holds: any(counts-room(x) and all(y = x or counts-block(y) for y in this where number(y)) for x in this)
    hint: One number of {place} counts that room, and any other its 3x3 block.
    fault: In {place}, the numbers cannot count the room and their 3x3 blocks.
example:
  grid: |
    . . . . .
    . 2 . . .
    0 . . . .
    . . . 2 .
    . . . . 1
  regions: |
    a a a a a
    b b a a b
    c b b b b
    c c d b b
    d d d d d
