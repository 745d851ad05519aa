genre: shakashaka
grid: |
  . . . . . 1
  # # . . . .
  . . . . . #
  1 . . 4 . .
  . . . . . .
  1 . . . . .
solution:
  triangles: |
    .  . .  .  .  .
    .  . .  .  .  sw
    .  . .  sw .  .
    .  . sw .  sw .
    sw . .  sw .  .
    .  . .  .  .  .
meta:
  breaks:
    - rectangles
---
genre: shakashaka
grid: |
  . . . . . 1
  # # . . . .
  . . . . . #
  1 . . 4 . .
  . . . . . .
  1 . . . . .
solution:
  triangles: |
    . .  nw ne .  .
    . .  sw .  ne .
    . nw ne sw se .
    . sw se .  nw ne
    . nw ne nw .  se
    . sw se sw se .
meta:
  breaks:
    - triangle-count
---
# An upright white area with an inner corner.
genre: shakashaka
grid: |
  # .
  . .
solution:
  triangles: |
    . .
    . .
meta:
  breaks:
    - rectangles
---
# A white triangle.
genre: shakashaka
grid: |
  .
solution:
  triangles: |
    nw
meta:
  breaks:
    - rectangles
