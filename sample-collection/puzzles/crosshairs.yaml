genre: crosshairs
grid: |
  . . . 3 2
  . . . . 3
  . 0 . . .
  . . . . 3
  3 . . . .
---
genre: crosshairs
grid: |
  . . . 3 . .
  3 2 . 2 3 2
  . 3 . 3 . .
  . 2 3 2 . .
  4 . . . . .
  . . . . . .
