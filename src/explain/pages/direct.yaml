idea: One rule, used at one place, leaves no choice.
about:
  - This is the name for a step that needs a single rule and fits none of the other techniques. Read the rule, and look at the place that the hint shows.
puzzle:
  genre: futoshiki
  grid: |
    . . . .
    . . . .
    . . . .
    . . . .
  less: [r2c2<r2c3]
pictures:
  - caption: The smaller of two numbers cannot be the 4, and the larger cannot be the 1.
    look: [r2c2, r2c3]
    marks: { numbers: { no: [r2c2=4, r2c3=1] } }
