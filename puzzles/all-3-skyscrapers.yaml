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
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-medium-1
title: Medium 1
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
top: . 2 . . .
bottom: . . . . 3
left: 3 . 3 3 .
right: . 3 . . .
solution:
  numbers: |
    3 4 1 5 2
    5 2 3 4 1
    2 1 4 3 5
    1 3 5 2 4
    4 5 2 1 3
meta:
  difficulty: medium
  effort: 3552
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-medium-2
title: Medium 2
grid: |
  . . . . . .
  . . 6 . . 3
  . 2 . . . .
  . . . . 2 .
  . . . . . .
  . . 1 . . .
top: . 3 . . . 3
bottom: . 1 5 . 3 .
left: . 3 3 . . .
right: . 3 . . . .
solution:
  numbers: |
    5 1 2 6 3 4
    2 5 6 4 1 3
    4 2 5 3 6 1
    6 3 4 1 2 5
    1 4 3 2 5 6
    3 6 1 5 4 2
meta:
  difficulty: medium
  effort: 5116
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-hard-1
title: Hard 1
grid: |
  . . . . .
  . . . . .
  . 3 . . .
  . . . 5 .
  . . . . .
top: . . . . 3
bottom: 3 3 . . .
left: . . . 3 3
solution:
  numbers: |
    5 2 4 3 1
    1 5 3 2 4
    4 3 5 1 2
    2 4 1 5 3
    3 1 2 4 5
meta:
  difficulty: hard
  effort: 5293
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-hard-2
title: Hard 2
grid: |
  . . . . . .
  . . . . . .
  . . . 3 . .
  . . . . . .
  1 . . . . .
  . . 2 . 6 .
top: 1 . 3 . . 3
bottom: . 5 3 . . .
left: . . 3 3 . .
right: . . . . 3 .
solution:
  numbers: |
    6 3 4 5 2 1
    4 6 5 1 3 2
    2 5 1 3 4 6
    3 4 6 2 1 5
    1 2 3 6 5 4
    5 1 2 4 6 3
meta:
  difficulty: hard
  effort: 3873
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-expert-1
title: Expert 1
grid: |
  . . . 6 . .
  2 . . . . .
  . . . . . .
  . . 3 . . .
  . . . . . .
  . . . 1 . .
top: 3 2 . . . 3
bottom: . . . 3 3 .
left: . 3 . . . 3
right: 3 . 3 . . .
solution:
  numbers: |
    1 4 5 6 3 2
    2 1 4 3 6 5
    6 2 1 4 5 3
    5 6 3 2 1 4
    4 3 6 5 2 1
    3 5 2 1 4 6
meta:
  difficulty: expert
  effort: 23643
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-expert-2
title: Expert 2
grid: |
  . . . . . . .
  . . . . 2 . .
  . . . . . . .
  . . 6 . . . .
  . . . . . . .
  . . . . . 3 .
  . . . . . . .
top: . . . . 3 3 3
bottom: . . 3 3 . . 3
left: 3 3 . 3 4 . .
right: 5 . . . . 4 3
solution:
  numbers: |
    3 6 7 5 4 2 1
    4 5 3 7 2 1 6
    6 7 2 1 3 4 5
    5 3 6 4 1 7 2
    2 1 4 3 6 5 7
    7 2 1 6 5 3 4
    1 4 5 2 7 6 3
meta:
  difficulty: expert
  effort: 45982
