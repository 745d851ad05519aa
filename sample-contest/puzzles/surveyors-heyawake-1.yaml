format: 1
genre: surveyors-heyawake
grid: |
  0 . 0 1 1 1 1
  1 2 1 2 2 . 2
  2 2 1 3 3 2 2
  . 3 3 2 . . .
  . . 3 . . . .
  . . . 2 . . .
  . . 2 . . . .
regions: |
  a a a b b b b
  c c d d e e e
  c c d d e e e
  c c f f f g h
  i j f f f g h
  i j k k k g h
  i j k k k l h
