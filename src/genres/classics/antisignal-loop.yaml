format: 1
genre: antisignal-loop
name: Antisignal Loop
inventor: not known; the rules are those that Ivan Koswara gives
clues:
  white: white circle
  black: black circle
answer:
  lines: lines
rules:
  antisignal:
    says: The loop visits every cell but those with a white circle, and turns on each black circle.
    parts:
      - each: white
        holds: not visited
        hint: The loop stays out of the white circle at {place}.
        fault: The loop enters the white circle at {place}.
      - each: cell where not white
        holds: visited
        hint: The loop visits {place}.
        fault: The loop misses {place}.
      - each: black
        holds: goes(north) != goes(south) and goes(east) != goes(west)
        hint: The loop turns on the black circle at {place}.
        fault: The loop never turns on the black circle at {place}.
  loop: loop
example:
  grid: |
    . . w . .
    . . w . .
    . . . . .
    . b w w .
    . . b . .
    . . . . .
