format: 1
genre: yin-yang
name: Yin-Yang
also-called: [Shiromaru-Kuromaru]
inventor: not known
clues:
  black: black circle
  white: white circle
answer: stones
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
  connected:
    says: All black stones are connected through the sides of their cells.
    use: connected
  white-connected:
    says: All white stones are connected through the sides of their cells.
    use: connected(unshaded)
  no-2x2:
    says: No 2x2 block has only black stones.
    each: 2x2 block
    holds: not all(shaded)
    hint: "{place} cannot be all black."
    fault: "{place} is all black."
  no-white-2x2:
    says: No 2x2 block has only white stones.
    each: 2x2 block
    holds: not all(unshaded)
    hint: "{place} cannot be all white."
    fault: "{place} is all white."
example:
  grid: |
    . . . . w
    . . . . b
    . . . w .
    w . w . b
    . . . . w
