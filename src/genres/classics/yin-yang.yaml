format: 1
genre: yin-yang
name: Yin-Yang
also-called: [Shiromaru-Kuromaru]
inventor: not known
clues:
  black: black circle
  white: white circle
answer: shading
rules:
  givens:
    says: Put a black or a white stone in every cell. The stones that are there stay.
    parts:
      - each: black
        holds: shaded
        hint: The black stone at {place} is given.
        fault: "{place} must keep its black stone."
      - each: white
        holds: unshaded
        hint: The white stone at {place} is given.
        fault: "{place} must keep its white stone."
  connected: connected
  white-connected: connected(unshaded)
  no-2x2: no-2x2
  no-white-2x2: no-2x2(unshaded)
example:
  grid: |
    . . . . w
    . . . . b
    . . . w .
    w . w . b
    . . . . w
