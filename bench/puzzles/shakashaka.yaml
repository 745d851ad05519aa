---
format: 1
genre: shakashaka
id: shakashaka-10x10-bench-1
grid: |
  . . . . . . . . 2 0
  . . . . . . . . . .
  . 2 . . . . . . . .
  . . . . . . # . . .
  . . 1 . . # . . . .
  . . . . . . 2 . . 1
  . . . . . # . . . #
  . . . . . . . . . .
  . . 3 . . . . . . .
  . . . . . . 1 1 . #
solution:
  triangles: |
    nw ne nw ne .  .  nw ne .  .
    sw se sw se nw ne sw .  ne .
    .  .  .  nw .  se .  sw .  ne
    nw ne .  sw se .  .  .  sw se
    sw se .  .  .  .  .  nw ne .
    nw ne .  nw ne .  .  sw se .
    sw .  ne sw se .  nw ne .  .
    .  sw se nw ne .  sw .  ne .
    nw ne .  sw .  ne .  sw se .
    sw se .  .  sw se .  .  .  .
meta:
  difficulty: easy
  effort: 1155
---
format: 1
genre: shakashaka
id: shakashaka-10x10-bench-2
grid: |
  . . . . . # . . . 0
  . . . . . . . . . .
  . . . . . . . . . .
  0 . . . . . . . . .
  . 2 . . . 2 . . . #
  . . . . . . . . 3 .
  . . . . 2 . . . . .
  . # . # . . . . . #
  # . . . . 3 . . . #
  . . . . . . . . . #
solution:
  triangles: |
    nw ne .  .  .  .  .  .  .  .
    sw .  ne nw ne nw ne nw ne .
    .  sw se sw se sw se sw se .
    .  .  nw ne .  .  .  nw ne .
    .  .  sw .  ne .  nw .  se .
    .  nw ne sw se .  sw se .  .
    .  sw se .  .  nw ne nw ne .
    .  .  .  .  .  sw se sw se .
    .  nw ne nw ne .  nw ne .  .
    .  sw se sw se .  sw se .  .
meta:
  difficulty: medium
  effort: 1191
---
format: 1
genre: shakashaka
id: shakashaka-10x10-bench-3
grid: |
  # . # . . . . . . #
  . . . . . . 2 . . .
  # . . . . . . . . 2
  . # . # . . . . . .
  . . # . . . . 3 . .
  . . . 1 . . . . . .
  . . . . . . . . . #
  # . . . . . . . 2 .
  . . 2 . . . . . . .
  . . . . . . . . . .
solution:
  triangles: |
    .  .  .  nw ne .  .  nw ne .
    .  nw ne sw .  ne .  sw se .
    .  sw se .  sw se .  nw ne .
    .  .  .  .  nw ne .  sw .  ne
    nw ne .  .  sw se .  .  sw se
    sw .  ne .  .  nw ne nw ne .
    .  sw se .  nw .  se sw se .
    .  .  .  nw .  se .  .  .  .
    nw ne .  sw se nw ne nw ne .
    sw se .  .  .  sw se sw se .
meta:
  difficulty: medium
  effort: 1171
