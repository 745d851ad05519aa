format: 1
genre: minesweeper
name: Minesweeper
also-called: [Mines]
inventor: not known. It follows the computer game
clues:
  number: number from 0 to 8
  unknown: unknown
  mines: optional setting
answer: mine
rules:
  clear-clues:
    says: A cell with a clue holds no mine.
    each: clue
    holds: not mine
    hint: "{place} has a clue."
    fault: A mine lies on the clue at {place}.
  mine-count:
    says: A number tells how many mines touch its cell, at a side or a corner.
    each: number
    holds: count(mine in touching) = number
  total:
    says: If the puzzle gives a number of mines, there are just so many.
    holds: if mines then count(mine) = mines
    hint: The grid has {mines} mines in all.
    fault: The grid must have {mines} mines in all.
example:
  grid: |
    2 . 3 . .
    . 3 . 4 .
    2 . . 4 .
    . . 3 5 .
    . 3 . . .
