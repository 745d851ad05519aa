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
---
format: 1
genre: skyscrapers
id: skyscrapers-medium-1
title: Medium 1
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . 1 . .
top: . 3 . . 2
bottom: 3 . . 2 .
left: . 2 2 2 .
right: . . 2 . .
solution:
  numbers: |
    5 2 3 1 4
    3 1 5 4 2
    4 3 2 5 1
    1 5 4 2 3
    2 4 1 3 5
meta:
  difficulty: medium
  effort: 2521
---
format: 1
genre: skyscrapers
id: skyscrapers-medium-2
title: Medium 2
grid: |
  . . . . . .
  . . . 1 . .
  . . 3 . . .
  . . 4 . . .
  . . . . . .
  2 . . . . .
top: . 1 . . 4 .
bottom: 3 3 . 2 . 2
left: . . . 3 . .
right: 2 4 . 1 3 .
solution:
  numbers: |
    3 6 2 4 1 5
    6 4 5 1 3 2
    4 2 3 6 5 1
    1 5 4 3 2 6
    5 1 6 2 4 3
    2 3 1 5 6 4
meta:
  difficulty: medium
  effort: 2263
---
format: 1
genre: skyscrapers
id: skyscrapers-hard-1
title: Hard 1
grid: |
  . . . . . . .
  . . . . 2 . .
  . . . . . . .
  . . . . . 5 .
  . . 6 . . . .
  . 1 . . . . .
  . . . . . . 2
top: . . 3 2 3 2 3
bottom: . 3 . 3 . 3 .
left: . . 1 3 . 4 .
right: . . 5 . 1 3 3
solution:
  numbers: |
    1 7 5 6 3 2 4
    6 3 4 5 2 7 1
    7 6 1 2 5 4 3
    3 4 2 7 1 5 6
    5 2 6 1 4 3 7
    2 1 3 4 7 6 5
    4 5 7 3 6 1 2
meta:
  difficulty: hard
  effort: 7289
---
format: 1
genre: skyscrapers
id: skyscrapers-hard-2
title: Hard 2
grid: |
  . . 3 . . .
  . . . . . .
  . . . 1 . .
  . . . . . .
  . 1 . . . .
  . . . . . .
top: . . 3 3 . 4
bottom: 3 2 . . 1 .
left: . . . . 4 3
right: . 4 . . . .
solution:
  numbers: |
    6 4 3 2 5 1
    1 6 5 4 2 3
    3 2 6 1 4 5
    5 3 2 6 1 4
    2 1 4 5 3 6
    4 5 1 3 6 2
meta:
  difficulty: hard
  effort: 3477
---
format: 1
genre: skyscrapers
id: skyscrapers-expert-1
title: Expert 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . 2 . . .
  . . . . . .
  . . . . . .
top: . . . . 5 2
bottom: . 4 . . . .
left: 2 . 3 3 4 .
right: 3 5 3 . . 2
solution:
  numbers: |
    5 6 4 2 1 3
    6 4 5 3 2 1
    3 5 1 6 4 2
    4 3 2 1 5 6
    2 1 3 5 6 4
    1 2 6 4 3 5
meta:
  difficulty: expert
  effort: 60780
---
format: 1
genre: skyscrapers
id: skyscrapers-expert-2
title: Expert 2
grid: |
  . . . . . .
  2 . . . . .
  . . . . 3 .
  . . . . . .
  . . . . . .
  . . . . . .
top: . . . 4 . 3
bottom: . 3 . 1 2 .
left: . . 1 3 2 2
right: 3 . 2 . . .
solution:
  numbers: |
    1 6 4 3 5 2
    2 3 5 4 6 1
    6 4 2 1 3 5
    4 5 3 2 1 6
    3 1 6 5 2 4
    5 2 1 6 4 3
meta:
  difficulty: expert
  effort: 26981
