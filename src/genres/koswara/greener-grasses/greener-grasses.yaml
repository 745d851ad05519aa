format: 1
genre: greener-grasses
name: Greener Grasses
inventor: Joseph Howard and Ivan Koswara
clues:
  letter: any symbol
  blocked: blocked
  region-size: { is: setting from 1, means: Cells in a region }
answer:
  regions: regions
rules:
  partition: partition
  size:
    says: Every region has the number of cells that the puzzle states.
    each: region
    holds: size = region-size
    hint: "{place} needs {region-size} cells."
  envy:
    says: Of two regions that share a side, each has more of some letter than the other has.
    each: two adjacent regions
    holds: any(count(letter = x in first) > count(letter = x in second) for x in distinct(letter in grid))
    fault: Of {place}, one has nothing that the other lacks.
example:
  grid: |
    A C . C A
    B C . B #
    A . A D C
    D . . C B
    . C C D .
  region-size: 3
