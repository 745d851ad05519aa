format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-example
title: Example
grid: |
  2 . . .
  . . . .
  . . . .
  . . . .
left: . . 1 .
solution:
  numbers: |
    2 1 4 3
    1 2 3 4
    4 3 2 1
    3 4 1 2
meta:
  difficulty: easy
  effort: 108
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-easy-1
title: Easy 1
grid: |
  . . . . 4
  1 3 . . .
  . . . . .
  . . . . .
  . . . . .
bottom: . . . 4 .
left: . . 4 . .
solution:
  numbers: |
    3 2 5 1 4
    1 3 4 5 2
    2 1 3 4 5
    5 4 2 3 1
    4 5 1 2 3
meta:
  difficulty: easy
  effort: 198
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-easy-2
title: Easy 2
grid: |
  4 . . . .
  . 5 . . .
  . . . . .
  1 . . . .
  . 2 . . .
top: . . 1 . .
solution:
  numbers: |
    4 1 5 2 3
    2 5 4 3 1
    5 4 3 1 2
    1 3 2 4 5
    3 2 1 5 4
meta:
  difficulty: easy
  effort: 262
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-medium-1
title: Medium 1
grid: |
  . 2 . . .
  . . . . .
  . . . . .
  . . . . .
  3 . . . .
top: . 2 . . .
bottom: . . 4 . .
solution:
  numbers: |
    4 2 5 1 3
    1 5 4 3 2
    5 4 3 2 1
    2 3 1 4 5
    3 1 2 5 4
meta:
  difficulty: medium
  effort: 288
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-medium-2
title: Medium 2
grid: |
  . 4 . . . .
  . . . . . .
  4 6 . . . .
  . . . . . 2
  . . . . . .
  3 . . . . .
bottom: . . . . 5 .
right: . . . . . 2
solution:
  numbers: |
    5 4 1 2 6 3
    2 1 4 3 5 6
    4 6 2 5 3 1
    6 5 3 1 4 2
    1 3 5 6 2 4
    3 2 6 4 1 5
meta:
  difficulty: medium
  effort: 526
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-hard-1
title: Hard 1
grid: |
  . . . . . .
  . . . . . .
  . . . . 6 .
  . . . . . .
  . . . . . .
  . . . . . .
top: . . . . . 5
bottom: 5 . . 4 2 .
left: . . . 2 . 4
right: 5 . . . . .
solution:
  numbers: |
    6 5 2 4 3 1
    5 1 4 6 2 3
    2 3 1 5 6 4
    4 6 5 3 1 2
    3 2 6 1 4 5
    1 4 3 2 5 6
meta:
  difficulty: hard
  effort: 880
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-hard-2
title: Hard 2
grid: |
  . . . 6 . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . 2 .
  . . 2 . . .
top: 4 . . . . .
left: . . 4 4 . .
right: 2 . . . . .
solution:
  numbers: |
    2 4 5 6 1 3
    4 1 6 5 3 2
    3 2 1 4 5 6
    1 3 4 2 6 5
    5 6 3 1 2 4
    6 5 2 3 4 1
meta:
  difficulty: hard
  effort: 1071
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-expert-1
title: Expert 1
grid: |
  . . 2 . . .
  . . . . . .
  . . 5 . . .
  . . . . . .
  . . . . . .
  . . . . . 2
top: 4 . . . . .
left: . . . 4 . .
right: . 2 4 . . 4
solution:
  numbers: |
    1 4 2 3 5 6
    4 1 6 2 3 5
    2 6 5 4 1 3
    3 2 4 5 6 1
    5 3 1 6 2 4
    6 5 3 1 4 2
meta:
  difficulty: expert
  effort: 1499
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-expert-2
title: Expert 2
grid: |
  . . . 3 . . .
  . . . . 1 5 .
  . . . . . . .
  . . 2 . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
top: . . . 4 4 . .
left: . . 1 . 2 . .
right: . . 4 4 4 . .
solution:
  numbers: |
    4 1 5 3 2 6 7
    3 2 7 4 1 5 6
    7 6 4 2 5 1 3
    5 7 2 6 3 4 1
    6 5 1 7 4 3 2
    2 4 3 1 6 7 5
    1 3 6 5 7 2 4
meta:
  difficulty: expert
  effort: 1402
