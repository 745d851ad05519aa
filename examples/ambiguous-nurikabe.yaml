genre: nurikabe
title: A draft
grid: |
  . 2 . . 3
  . . . . .
  4 . . . .
  . . . . .
  . . . . 2
