format: 1
genre: shakashaka
id: shakashaka-example
title: Example
grid: |
  . . # . .
  . . . . .
  # . . . 2
  . . # . #
  . . . # .
solution:
  triangles: |
    nw ne .  nw ne
    sw se nw .  se
    .  .  sw se .
    nw ne .  .  .
    sw se .  .  .
meta:
  difficulty: easy
  effort: 1207
---
format: 1
genre: shakashaka
id: shakashaka-easy-1
title: Easy 1
grid: |
  . . . . .
  # . . . #
  . . . . .
  . . . . .
  1 . . 2 .
solution:
  triangles: |
    . .  nw ne .
    . nw .  se .
    . sw se nw ne
    . nw ne sw se
    . sw se .  .
meta:
  difficulty: easy
  effort: 1276
---
format: 1
genre: shakashaka
id: shakashaka-easy-2
title: Easy 2
grid: |
  # . . 0 . #
  . . . . . .
  . . . . . .
  . . . . . .
  . . . 3 . .
  . . . . . #
solution:
  triangles: |
    .  .  .  .  .  .
    .  nw ne .  nw ne
    .  sw .  ne sw se
    nw ne sw se nw ne
    sw .  ne .  sw se
    .  sw se .  .  .
meta:
  difficulty: easy
  effort: 1466
