format: 1
genre: linked-signals
name: Linked Signals
inventor: Ivan Koswara
clues:
  white: white circle
  black: black circle
  dashed: dashed circle
answer:
  circles: circle colours
  signal: lines on its own grid
  antisignal: lines on its own grid
rules:
  circles: coloured-circles
  signal:
    says: The signal loop visits every cell but those with a black circle, and goes straight on each white circle.
    layer: signal
    parts:
      - each: made-black
        holds: not visited
        hint: The signal loop stays out of a black circle at {place}.
        fault: The signal loop enters the black circle at {place}.
      - each: cell where not made-black
        holds: visited
        hint: The signal loop visits {place}, unless it has a black circle.
        fault: The signal loop misses {place}.
      - each: made-white
        holds: goes(north) = goes(south) and goes(east) = goes(west) and not (goes(north) and goes(east))
        hint: The signal loop goes straight on a white circle at {place}.
        fault: The signal loop never goes straight on the white circle at {place}.
  antisignal:
    says: The antisignal loop visits every cell but those with a white circle, and turns on each black circle.
    layer: antisignal
    parts:
      - each: made-white
        holds: not visited
        hint: The antisignal loop stays out of a white circle at {place}.
        fault: The antisignal loop enters the white circle at {place}.
      - each: cell where not made-white
        holds: visited
        hint: The antisignal loop visits {place}, unless it has a white circle.
        fault: The antisignal loop misses {place}.
      - each: made-black
        holds: goes(north) != goes(south) and goes(east) != goes(west)
        hint: The antisignal loop turns on a black circle at {place}.
        fault: The antisignal loop never turns on the black circle at {place}.
  loop:
    says: The lines of each grid form one closed loop that never branches, touches or crosses itself.
    parts:
      - holds: one-loop of signal
      - holds: one-loop of antisignal
example:
  grid: |
    . . . . b
    . . . . b
    ? ? w . b
    . . . . .
    . . . . .
