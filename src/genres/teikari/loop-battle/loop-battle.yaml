format: 1
genre: loop-battle
name: Loop Battle
inventor: Arvi Teikari
clues:
  regions: areas
  turns: setting
answer:
  lines: lines
rules:
  loop: loop
  row-turns:
    says: In every row, the loop turns in exactly the given number of cells.
    each: row
    holds: count(turns(here)) = turns
    hint: "{place} needs exactly {turns} turns."
  column-turns:
    says: In every column, the loop turns in exactly the given number of cells.
    each: column
    holds: count(turns(here)) = turns
    hint: "{place} needs exactly {turns} turns."
  area-turns:
    says: In every area, the loop turns in exactly the given number of cells.
    each: area
    holds: count(turns(here)) = turns
    hint: "{place} needs exactly {turns} turns."
note: The loop may leave cells out, and turns may be next to each other.
example:
  grid: |
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  regions: |
    a a a b b
    c a a b b
    c a d d d
    d d d d e
    e e e e e
  turns: 2
