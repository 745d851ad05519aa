format: 1
genre: yajilin
name: Yajilin
inventor: Nikoli
clues:
  arrow: number with arrow
  grey: grey
answer:
  lines: lines
  shading: implied shading
rules:
  cover:
    says: Every white cell is either on the loop or shaded. A grey cell, with or without a clue, is neither.
    parts:
      - each: clue
        holds: not visited and not shaded
        hint: "{place} is grey, so neither on the loop nor shaded."
        fault: The grey cell {place} is on the loop or shaded.
      - each: cell where not clue
        holds: visited != shaded
        hint: "{place} is either on the loop or shaded."
        fault: "{place} is neither on the loop nor shaded, or is both."
  loop: loop
  apart: apart
  arrow-count:
    says: A clue tells how many shaded cells lie in the direction of its arrow, all the way to the rim.
    each: number
    holds: count(shaded in ray(arrow)) = number
    hint: The {number} at {place} needs exactly {number} shaded cells along its arrow.
example:
  grid: |
    . . . . . .
    . . . # 0^ .
    0< . # . 1v .
    . . . . 0< .
    . # . . . .
    . . . . . .
