idea: Islands must touch every inner grid point, and small ones can touch only so many.
about:
  - A point where four cells meet needs an island, or else it is the middle of a shaded 2×2 block. An island of n cells touches at most 2n + 2 points. Add that up for all clues, and take away the inner points, to find how many touches may be wasted.
  - One is wasted by each point on the rim, by each 2×2 block within an island, and where islands meet at a corner. Whatever would waste too many is ruled out.
  - The argument is Ivan Koswara's, who describes it for his No-Touch Nurikabe.
puzzle:
  genre: no-touch-nurikabe
  grid: |
    . . . . . .
    . . . . . .
    . 4 . . 4 .
    . . . . . .
    . . . . . .
pictures:
  - caption: There are 20 inner points, and each 4 touches at most 10. None can be wasted on the rim, so all cells along it are shaded.
    look: [r3c2, r3c5]
    marks:
      shading:
        yes:
          [r1c1, r1c2, r1c3, r1c4, r1c5, r1c6, r2c1, r2c6, r3c1, r3c6, r4c1, r4c6, r5c1, r5c2, r5c3, r5c4, r5c5, r5c6]
