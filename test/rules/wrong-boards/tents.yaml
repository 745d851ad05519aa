genre: tents
grid: |
  . . . . .
  . . . . .
  t . t t t
  . . . . .
  t . . . .
top: 1 1 1 1 1
left: . . . . 1
solution:
  objects: |
    . . . . .
    . * . * .
    . . . . .
    * . * . .
    . . . . *
meta:
  breaks:
    - pairs
---
genre: tents
grid: |
  . . . . .
  . . . . .
  t . t t t
  . . . . .
  t . . . .
top: 1 1 1 1 1
left: . . . . 1
solution:
  objects: |
    . . . . .
    * . . * .
    . . . . .
    . . * . *
    . * . . .
meta:
  breaks:
    - no-touch
---
genre: tents
grid: |
  . . . . .
  . . . . .
  t . t t t
  . . . . .
  t . . . .
top: 1 1 1 1 1
left: . . . . 1
solution:
  objects: |
    . . . . .
    * . . * .
    . . . . .
    * . * . *
    . . . . .
meta:
  breaks:
    - line-count
---
# A tent on a tree.
genre: tents
grid: |
  t . t
solution:
  objects: |
    * . .
meta:
  breaks:
    - clear-clues
---
# A tent without a tree.
genre: tents
grid: |
  t . . .
solution:
  objects: |
    . * . *
meta:
  breaks:
    - pairs
