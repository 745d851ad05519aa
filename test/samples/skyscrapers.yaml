format: 1
genre: skyscrapers
id: skyscrapers-example
title: Example
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: . 3 1 .
bottom: . . 2 .
right: . 3 2 .
solution:
  numbers: |
    3 2 4 1
    4 3 1 2
    1 4 2 3
    2 1 3 4
meta:
  difficulty: easy
  effort: 336
---
format: 1
genre: skyscrapers
id: skyscrapers-easy-1
title: Easy 1
grid: |
  . . 1 . .
  . 3 . . .
  . . . . .
  . . . . .
  4 . . . .
top: . 2 3 . .
bottom: . . . 1 .
left: . . . 3 2
right: . 3 3 . .
solution:
  numbers: |
    3 4 1 2 5
    5 3 4 1 2
    2 5 3 4 1
    1 2 5 3 4
    4 1 2 5 3
meta:
  difficulty: easy
  effort: 186
---
format: 1
genre: skyscrapers
id: skyscrapers-easy-2
title: Easy 2
grid: |
  . . 4 . .
  . . . . .
  . . . . .
  . 2 . 3 .
  . . . . .
top: . . . 3 .
bottom: . . . 2 .
left: . 3 . 3 2
solution:
  numbers: |
    5 3 4 1 2
    3 4 1 2 5
    4 1 2 5 3
    1 2 5 3 4
    2 5 3 4 1
meta:
  difficulty: easy
  effort: 107
