genre: slitherlink
grid: |
  1 . . . .
  . . 3 . .
  0 0 . . .
  . . 3 . .
  . . . 3 .
solution:
  lines: |
    . . .  .   .  .
    e w s  s   .  .
    . . ne nw  .  .
    . . s  s   .  .
    . . ne nsw s  .
    . . .  ne  nw .
meta:
  breaks:
    - loop
---
genre: slitherlink
grid: |
  1 . . . .
  . . 3 . .
  0 0 . . .
  . . 3 . .
  . . . 3 .
solution:
  lines: |
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . .  .
    . . . . es sw
    . . . . ne nw
meta:
  breaks:
    - side-count
