format: 1
genre: shakashaka
id: shakashaka-example
title: Example
grid: |
  . 1 . . .
  # . . . .
  . . . . .
  . . . . #
  . . . 2 .
solution:
  triangles: |
    .  .  .  nw ne
    .  nw ne sw se
    nw .  .  ne .
    sw .  .  se .
    .  sw se .  .
meta:
  difficulty: easy
  effort: 736
---
format: 1
genre: shakashaka
id: shakashaka-easy-1
title: Easy 1
grid: |
  . . . . # .
  . . . . . 1
  . . . . . .
  . 2 . . . .
  . . . 2 . .
  . . . . . 1
solution:
  triangles: |
    nw ne .  .  .  .
    sw .  ne nw ne .
    .  sw se sw se .
    .  .  .  .  nw ne
    .  nw ne .  sw se
    .  sw se .  .  .
meta:
  difficulty: easy
  effort: 1677
---
format: 1
genre: shakashaka
id: shakashaka-easy-2
title: Easy 2
grid: |
  . 1 . . # . .
  . . . . . . .
  . . . . . . .
  2 . # . # . 1
  . . . . . . .
  . . . . . . .
  . . 2 . . 2 .
solution:
  triangles: |
    .  .  .  .  .  nw ne
    nw ne nw ne nw .  se
    sw se sw se sw se .
    .  .  .  .  .  .  .
    nw ne nw ne .  nw ne
    sw se sw .  ne sw se
    .  .  .  sw se .  .
meta:
  difficulty: easy
  effort: 3010
---
format: 1
genre: shakashaka
id: shakashaka-medium-1
title: Medium 1
grid: |
  . . # . 1 . .
  . . . . . . .
  2 . . . . . .
  . . . . . . .
  2 . . . . 2 .
  . . . . # . .
  . . . . . . .
solution:
  triangles: |
    nw ne .  .  .  .  .
    sw .  ne nw ne .  .
    .  sw se sw se nw ne
    .  nw ne .  .  sw se
    .  sw se .  .  .  .
    nw ne nw ne .  nw ne
    sw se sw se .  sw se
meta:
  difficulty: medium
  effort: 4503
---
format: 1
genre: shakashaka
id: shakashaka-medium-2
title: Medium 2
grid: |
  . # . . . . . .
  . . # . . . . #
  . . . . . . # .
  . . . # # . . .
  . . . 1 2 . . .
  . # . . . . . .
  # . . . . # . .
  . . . . . . # .
solution:
  triangles: |
    .  .  .  .  .  nw ne .
    nw ne .  nw ne sw se .
    sw se .  sw se .  .  .
    nw ne .  .  .  nw ne .
    sw se .  .  .  sw se .
    .  .  .  nw ne .  nw ne
    .  nw ne sw se .  sw se
    .  sw se .  .  .  .  .
meta:
  difficulty: medium
  effort: 5310
---
format: 1
genre: shakashaka
id: shakashaka-hard-1
title: Hard 1
grid: |
  . . . . . . . 0
  . . 3 . . . . .
  . . . . # . . 1
  . . . . . . . .
  . . . . . . . .
  1 . . 4 . . . .
  . . . . . # . .
  0 . . . . . . .
solution:
  triangles: |
    nw ne .  nw ne .  .  .
    sw se .  sw se nw ne .
    nw ne nw ne .  sw se .
    sw se sw .  ne .  .  .
    .  .  .  sw .  ne nw ne
    .  nw ne .  sw se sw se
    .  sw se nw ne .  nw ne
    .  .  .  sw se .  sw se
meta:
  difficulty: hard
  effort: 4347
---
format: 1
genre: shakashaka
id: shakashaka-hard-2
title: Hard 2
grid: |
  . . . . 1 . . . .
  . . 3 . . . . . #
  2 . . . . 2 . . .
  . . . 3 . . . . .
  0 . . . . . 2 . .
  . . . . . 2 . . .
  . . . . . . . . 2
  . . . . . . . . .
  . . . . . 2 . . .
solution:
  triangles: |
    nw ne .  .  .  .  nw ne .
    sw se .  nw ne .  sw se .
    .  nw ne sw se .  nw ne .
    .  sw se .  .  .  sw .  ne
    .  .  nw ne .  .  .  sw se
    .  nw .  .  ne .  .  .  .
    .  sw .  .  .  ne nw ne .
    nw ne sw .  .  se sw .  ne
    sw se .  sw se .  .  sw se
meta:
  difficulty: hard
  effort: 14123
---
format: 1
genre: shakashaka
id: shakashaka-expert-1
title: Expert 1
grid: |
  . . . . . # 1 # # .
  # # . . . . . . . .
  . . . 4 . . . . . .
  . . . . . . . . 2 .
  1 . . . . . . . . .
  1 . . . . . . . . .
  . . # . . . 1 . . .
  . . 2 . . . . . . .
  . . . . . . # . . .
  1 . . . . . 1 . . .
solution:
  triangles: |
    .  .  nw ne .  .  .  .  .  .
    .  .  sw se nw ne nw ne nw ne
    .  nw ne .  sw se sw se sw se
    .  sw se nw ne nw ne .  .  .
    .  nw ne sw se sw se nw ne .
    .  sw se nw ne .  .  sw .  ne
    .  .  .  sw .  ne .  .  sw se
    nw ne .  .  sw se .  nw ne .
    sw se nw ne nw ne .  sw .  ne
    .  .  sw se sw se .  .  sw se
meta:
  difficulty: expert
  effort: 25146
---
format: 1
genre: shakashaka
id: shakashaka-expert-2
title: Expert 2
grid: |
  . # . . . . . # # .
  . . . . # . . . . .
  . . . . 1 . . . . .
  . . . . . . . 1 . .
  . . . . . . . . . .
  # . . 3 . # . . . .
  . . . . . 1 . . . .
  . . . . . . . . . .
  2 . . . . . . # . .
  . . . . 1 . . . . .
solution:
  triangles: |
    .  .  nw ne .  .  .  .  .  .
    .  nw .  se .  nw ne .  nw ne
    nw .  se .  .  sw se .  sw se
    sw se nw ne .  nw ne .  .  .
    .  nw .  se .  sw se .  nw ne
    .  sw se .  .  .  .  nw .  se
    nw ne nw ne .  .  .  sw se .
    sw se sw .  ne nw ne .  nw ne
    .  nw ne sw se sw se .  sw se
    .  sw se .  .  .  .  .  .  .
meta:
  difficulty: expert
  effort: 32911
