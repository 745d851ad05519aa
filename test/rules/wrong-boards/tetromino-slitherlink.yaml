genre: tetromino-slitherlink
grid: |
  . . 0 . 0
  . . . . 2
  . . . . 2
  . . 1 . 2
pieces: |
  . . . . .
  . b . a .
  . b a a a
  . b b . .
solution:
  lines: |
    . .   .  . .   .
    . .   .  . .   s
    . s   .  e esw nw
    . nes w  e nw  s
    . ne  ew w e   nw
meta:
  breaks:
    - loop
---
genre: tetromino-slitherlink
grid: |
  . . 0 . 0
  . . . . 2
  . . . . 2
  . . 1 . 2
pieces: |
  . . . . .
  . b . a .
  . b a a a
  . b b . .
solution:
  lines: |
    . .  .  .  .  .
    . .  .  .  .  .
    . .  .  .  es sw
    . es ew ew nw ns
    . ne ew ew ew nw
meta:
  breaks:
    - side-count
---
genre: tetromino-slitherlink
grid: |
  . . 0 . 0
  . . . . 2
  . . . . 2
  . . 1 . 2
pieces: |
  . . . . .
  . b . a .
  . b a a a
  . b b . .
solution:
  lines: |
    . . . .  .  .
    . . . es sw .
    . . . ns ne sw
    . . . ns .  ns
    . . . ne ew nw
meta:
  breaks:
    - tetromino
