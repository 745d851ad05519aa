---
id: nurikabe-bench-01
genre: nurikabe
grid: |
  . 4 . 2 . 4
  . . . . . .
  . . . . . .
  . . 3 . . .
  . . . . . .
  . . . 4 . .
---
id: nurikabe-bench-02
genre: nurikabe
grid: |
  . . . . . . .
  . . . 3 . . 3
  . . . . . . .
  . . . . 6 . 3
  . . . . . . .
  . . . . 2 . .
  . . . . . . .
