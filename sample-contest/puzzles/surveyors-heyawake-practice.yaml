format: 1
genre: surveyors-heyawake
grid: |
  1 1 2 . . 1 .
  2 1 1 . . . .
  2 2 . 2 . . .
  1 . . 1 . . .
  . . . . 3 . .
  . . 2 . . . .
  . . . . 1 2 .
regions: |
  a a b b b c d
  a a b b b c d
  e e f f g c d
  e e f f g c d
  h h h h i i j
  h h h h i i j
  k k k k i i j
