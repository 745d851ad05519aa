format: 1
genre: tetromino-slitherlink
name: Tetromino Slitherlink
inventor: Ivan Koswara, with the shapes shown as Nikolai Beluhov did
base: slitherlink
clues:
  unknown: none
  pieces: pieces of 4
define:
  taken: count(drawn in sides)
rules:
  tetromino:
    says: The four cells of a marked piece have 0, 1, 2 and 3 sides on the loop, in some order.
    each: pieces
    holds: different(taken) and all(taken < 4)
    hint: The cells of {place} have 0, 1, 2 and 3 sides on the loop.
    fault: The cells of {place} do not have 0, 1, 2 and 3 sides on the loop.
example:
  grid: |
    . . 0 . 0
    . . . . 2
    . . . . 2
    . . 1 . 2
  pieces: |
    . . . . .
    . b . a .
    . b a a a
    . b b . .
