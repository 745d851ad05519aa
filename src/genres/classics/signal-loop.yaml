format: 1
genre: signal-loop
name: Signal Loop
inventor: not known; the rules are those that Ivan Koswara gives
clues:
  white: white circle
  black: black circle
answer:
  lines: lines
rules:
  signal:
    says: The loop visits every cell but those with a black circle, and goes straight on each white circle.
    parts:
      - each: black
        holds: not visited
        hint: The loop stays out of the black circle at {place}.
        fault: The loop enters the black circle at {place}.
      - each: cell where not black
        holds: visited
        hint: The loop visits {place}.
        fault: The loop misses {place}.
      - each: white
        holds: goes(north) = goes(south) and goes(east) = goes(west) and not (goes(north) and goes(east))
        hint: The loop goes straight on the white circle at {place}.
        fault: The loop never goes straight on the white circle at {place}.
  loop: loop
example:
  grid: |
    . . w w . .
    . . . . . .
    w . . . w .
    . . w w . .
    . . . . . .
