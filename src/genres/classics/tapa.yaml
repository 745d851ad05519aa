format: 1
genre: tapa
name: Tapa
inventor: Serkan Yürekli
clues:
  numbers: list of numbers
answer: shading
rules:
  clear-clues: clear-clues
  connected: connected
  no-2x2: no-2x2
  ring:
    says: A clue lists, in any order, the lengths of the runs of shaded cells in the ring of eight round it. A ? stands for 1 or more.
    each: numbers
    holds: runs(shaded in ring) fits numbers
    hint: The clue at {place} needs shaded runs of {numbers} round it.
    fault: The shaded runs round {place} are not those of its clue.
example:
  grid: |
    3 . . ? .
    . . . . .
    . . . 0 .
    4 . . 0 .
    . . . . .
