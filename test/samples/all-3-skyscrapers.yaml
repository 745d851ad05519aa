format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-example
title: Example
grid: |
  . . . .
  . 1 . .
  . . . .
  . . . .
top: . . 3 3
bottom: 3 3 . .
left: . . 3 .
solution:
  numbers: |
    3 4 1 2
    4 1 2 3
    2 3 4 1
    1 2 3 4
meta:
  difficulty: easy
  effort: 145
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-easy-1
title: Easy 1
grid: |
  . . 2 . .
  . . . . .
  . 1 . . 4
  . . . . .
  3 . . . .
bottom: 3 3 . . .
left: . . . 3 3
right: 3 . . . .
solution:
  numbers: |
    5 3 2 4 1
    4 5 1 2 3
    2 1 5 3 4
    1 4 3 5 2
    3 2 4 1 5
meta:
  difficulty: easy
  effort: 660
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-easy-2
title: Easy 2
grid: |
  . . . . .
  . 3 . . .
  . . . . .
  . . . . .
  . . . . 5
top: . . . 3 .
right: 5 . 3 . .
solution:
  numbers: |
    5 4 3 2 1
    4 3 5 1 2
    2 5 1 4 3
    3 1 2 5 4
    1 2 4 3 5
meta:
  difficulty: easy
  effort: 139
