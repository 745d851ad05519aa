id: small
genre: loop-battle
turns: 2
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
regions: |
  a b c c c c
  a b b c d d
  a a a c e d
  a a a a e e
  f f e e e e
  e e e e e e
---
id: large
genre: loop-battle
turns: 4
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
regions: |
  a a a a b b c
  a a b b b b c
  a a b b b c c
  a d d d d e e
  a a a d e e e
  f f f g g e g
  f f g g g g g
