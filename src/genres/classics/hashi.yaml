format: 1
genre: hashi
name: Hashi
also-called: [Hashiwokakero, Bridges]
inventor: Nikoli
clues:
  number: { is: circled number from 0 to 8, means: an island with its number of bridges }
  unknown: { is: unknown, look: circled, means: an island whose number is not told }
answer: bridges
rules:
  bridge-count:
    says: Up to two bridges join islands that face each other in a row or column. A number tells how many its island has.
    each: number
    holds: bridge-count = number
    hint: The island at {place} needs exactly {number} bridges.
  no-crossing:
    says: Bridges never cross.
    each: cell where not clue
    holds: not crossing
    hint: Bridges cannot cross at {place}.
    fault: Bridges cross at {place}.
  connected:
    says: The bridges connect all islands.
    holds: all-bridged
example:
  grid: |
    2 . 3 . 4
    . . . . .
    2 . 2 . 5
    . . . . .
    2 . . . 4
