format: 1
genre: heyawake-either-clue
name: Heyawake (Either Clue)
inventor: Ivan Koswara
base: heyawake
clues: { outside: outside numbers }
without: [room-count]
rules:
  room-or-block:
    says: A number counts the shaded cells of its room, or those of the 3x3 block centred on it.
    each: number
    holds: count(shaded in area) = number or count(shaded in block) = number
  count-or-gap:
    says: A number outside counts the shaded cells of its line, or is the length of an unshaded run in it.
    each: outside number
    holds: count(shaded in line) = number or among(number, runs(unshaded in line))
example:
  grid: |
    . . . . .
    . . . . .
    . . . 1 .
    . . . . .
    . . . . .
  regions: |
    a a a a b
    c d e e b
    c d f g b
    h h f g i
    h h f g i
  bottom: . . . . 0
  left: 0 . . . .
