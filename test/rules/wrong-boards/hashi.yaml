genre: hashi
grid: |
  2 . 3 . 4
  . . . . .
  2 . 2 . 5
  . . . . .
  2 . . . 4
solution:
  bridges: |
    ss  . s  . ss
    .   . .  . .
    nns . ne . nnssw
    .   . .  . .
    ne  . .  . nnw
meta:
  breaks:
    - bridge-count
---
genre: hashi
grid: |
  ? ? .
  ? . ?
  . 1 .
solution:
  bridges: |
    es sw .
    ne .  w
    .  n  .
meta:
  breaks:
    - no-crossing
---
genre: hashi
grid: |
  2 . 3 . 4
  . . . . .
  2 . 2 . 5
  . . . . .
  2 . . . 4
solution:
  bridges: |
    ss . ees . ssww
    .  . .   . .
    nn . ne  . nnssw
    .  . .   . .
    ee . .   . nnww
meta:
  breaks:
    - connected
