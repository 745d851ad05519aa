format: 1
genre: skyscrapers-kropki
name: Skyscrapers (Kropki)
base: skyscrapers
clues:
  white-dots: { is: pairs inside or outside, look: white dot }
  black-dots: { is: pairs inside or outside, look: black dot }
define:
  worth: if in-grid then value else visible(value in line)
rules:
  white-dots:
    says: Two numbers with a white dot between them differ by 1. A place outside stands for the count of heights seen from it.
    each: white-dots
    holds: difference(worth(first), worth(second)) = 1
  black-dots:
    says: Of two numbers with a black dot between them, one is twice the other.
    each: black-dots
    holds: worth(first) = 2 * worth(second) or worth(second) = 2 * worth(first)
example:
  grid: |
    . . . .
    . . . .
    . . . .
    . . . .
  top: 1 . . .
  white-dots:
    - r2c3 r2c4
    - top:4 r1c4
  black-dots:
    - r2c3 r3c3
    - r3c4 r4c4
