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
---
format: 1
genre: shakashaka
id: shakashaka-medium-1
title: Medium 1
grid: |
  . . 2 . .
  . . . . .
  . . . . .
  . . 2 . .
  . . . # .
solution:
  triangles: |
    nw ne . nw ne
    sw se . sw se
    nw ne . nw ne
    sw se . sw se
    .  .  . .  .
meta:
  difficulty: medium
  effort: 1560
---
format: 1
genre: shakashaka
id: shakashaka-medium-2
title: Medium 2
grid: |
  . # . 1 . .
  . . # . . .
  . . . . . .
  . . . . . .
  . # . . . #
  . 1 . . . .
solution:
  triangles: |
    .  .  .  .  nw ne
    nw ne .  .  sw se
    sw .  ne .  nw ne
    .  sw se nw .  se
    .  .  nw .  se .
    .  .  sw se .  .
meta:
  difficulty: medium
  effort: 1897
---
format: 1
genre: shakashaka
id: shakashaka-hard-1
title: Hard 1
grid: |
  . . . . . # .
  . . . 2 . . .
  2 . . . . . .
  . . . . . . .
  . . 3 . . . .
  . . . . . . .
  1 . . . . # 0
solution:
  triangles: |
    nw ne .  .  .  .  .
    sw .  ne .  nw ne .
    .  sw se .  sw .  ne
    .  .  .  nw ne sw se
    nw ne .  sw .  ne .
    sw se nw ne sw se .
    .  .  sw se .  .  .
meta:
  difficulty: hard
  effort: 5161
---
format: 1
genre: shakashaka
id: shakashaka-hard-2
title: Hard 2
grid: |
  . . . . # . . .
  # . . . . 3 . .
  . . . . . . . .
  . . . . . . . .
  1 . # # . . . .
  . . . . . # # .
  . . . . # . . .
  . # . # . . . .
solution:
  triangles: |
    .  nw ne .  .  .  .  .
    .  sw se nw ne .  nw ne
    .  nw ne sw .  ne sw se
    .  sw se .  sw .  ne .
    .  .  .  .  .  sw se .
    nw ne nw ne .  .  .  .
    sw se sw se .  nw ne .
    .  .  .  .  .  sw se .
meta:
  difficulty: hard
  effort: 5005
---
format: 1
genre: shakashaka
id: shakashaka-expert-1
title: Expert 1
grid: |
  . . . . . . 2 . .
  . . . . . . . . .
  # . . 1 . . . . .
  . . . . . . . . .
  . . . . . . . 3 .
  2 . . . 1 . . . .
  . . . . 2 1 . . #
  . . . . . . . . .
  . # . . . # # . .
solution:
  triangles: |
    .  nw ne .  nw ne .  .  .
    .  sw se .  sw .  ne .  .
    .  .  .  .  .  sw se nw ne
    nw ne nw ne .  nw ne sw se
    sw se sw se .  sw se .  .
    .  .  nw ne .  .  nw ne .
    nw ne sw se .  .  sw se .
    sw se .  nw ne .  .  nw ne
    .  .  .  sw se .  .  sw se
meta:
  difficulty: expert
  effort: 21557
---
format: 1
genre: shakashaka
id: shakashaka-expert-2
title: Expert 2
grid: |
  . . . . 2 . . # . .
  # . . . . . . . . .
  . . . . . . . . . 1
  . . . # . . . . . .
  . . . # 1 . . . # .
  2 . . 2 . . . . . #
  . # . . . . . 2 . .
  . . . . . . . . . .
  . . . . 2 . . # . .
  . . . . . . . . . .
solution:
  triangles: |
    .  nw ne .  .  nw ne .  .  .
    .  sw .  ne nw .  .  ne .  .
    .  .  sw se sw .  .  .  ne .
    nw ne .  .  .  sw .  .  se .
    sw .  ne .  .  .  sw se .  .
    .  sw se .  nw ne .  .  .  .
    .  .  .  .  sw .  ne .  nw ne
    nw ne nw ne .  sw se .  sw se
    sw se sw se .  nw ne .  nw ne
    .  .  .  .  .  sw se .  sw se
meta:
  difficulty: expert
  effort: 14219
