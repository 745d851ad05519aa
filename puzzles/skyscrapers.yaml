format: 1
genre: skyscrapers
id: skyscrapers-example
title: Example
grid: |
  . . . .
  . . . 3
  2 . . .
  . . . .
left: . 1 . 2
right: 3 . 1 .
solution:
  numbers: |
    1 4 3 2
    4 1 2 3
    2 3 1 4
    3 2 4 1
meta:
  difficulty: easy
  effort: 208
---
format: 1
genre: skyscrapers
id: skyscrapers-easy-1
title: Easy 1
grid: |
  . . . . .
  . . 1 . .
  . . . . .
  . . . . .
  . . . . .
top: . . 2 . .
bottom: 3 2 . . 1
left: . 1 . . .
right: 3 2 . 3 .
solution:
  numbers: |
    1 5 4 2 3
    5 2 1 3 4
    4 1 3 5 2
    2 3 5 4 1
    3 4 2 1 5
meta:
  difficulty: easy
  effort: 668
---
format: 1
genre: skyscrapers
id: skyscrapers-easy-2
title: Easy 2
grid: |
  . . . . .
  . . . . .
  . . 1 . .
  . . . . .
  . . . . .
top: . . . 3 3
bottom: 5 4 . . .
left: 1 . . . .
right: . . . . 1
solution:
  numbers: |
    5 1 4 2 3
    4 5 2 3 1
    3 4 1 5 2
    2 3 5 1 4
    1 2 3 4 5
meta:
  difficulty: easy
  effort: 173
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
  . . . . .
top: 2 . 3 3 4
bottom: . . . . 2
left: 2 . 4 3 3
right: . . . . 2
solution:
  numbers: |
    4 5 3 2 1
    5 4 1 3 2
    1 2 4 5 3
    3 1 2 4 5
    2 3 5 1 4
meta:
  difficulty: medium
  effort: 1878
---
format: 1
genre: skyscrapers
id: skyscrapers-medium-2
title: Medium 2
grid: |
  . . . . . .
  3 . . . . .
  . . . . . .
  . 2 1 . . .
  . . . . . .
  . . . . . .
top: . . . 3 3 .
bottom: 3 2 . . . 2
left: . 2 3 . 3 .
right: . 2 . 3 . 3
solution:
  numbers: |
    5 4 6 2 1 3
    3 6 4 1 2 5
    4 3 2 5 6 1
    6 2 1 3 5 4
    2 1 5 4 3 6
    1 5 3 6 4 2
meta:
  difficulty: medium
  effort: 5018
---
format: 1
genre: skyscrapers
id: skyscrapers-hard-1
title: Hard 1
grid: |
  . . . 6 . 2
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  4 . 2 . . .
top: . . 3 . 5 3
bottom: 2 2 . 3 . .
left: . . 3 2 . .
right: . . 3 3 . .
solution:
  numbers: |
    5 4 3 6 1 2
    6 1 5 3 2 4
    3 5 6 2 4 1
    2 6 1 4 5 3
    1 2 4 5 3 6
    4 3 2 1 6 5
meta:
  difficulty: hard
  effort: 5088
---
format: 1
genre: skyscrapers
id: skyscrapers-hard-2
title: Hard 2
grid: |
  . . . . . .
  5 . . 2 . .
  . . . 1 . .
  . . . . . .
  . . . 4 . .
  . 2 . . . .
bottom: 4 . 3 2 2 .
left: . . . 3 . .
right: 5 3 2 3 . .
solution:
  numbers: |
    6 5 4 3 1 2
    5 4 6 2 3 1
    4 6 3 1 2 5
    1 3 2 6 5 4
    2 1 5 4 6 3
    3 2 1 5 4 6
meta:
  difficulty: hard
  effort: 4802
---
format: 1
genre: skyscrapers
id: skyscrapers-expert-1
title: Expert 1
grid: |
  . . . . . .
  . 5 . . . .
  . . . . . .
  . . . . . .
  2 . 1 . . .
  1 . 2 . . .
top: . . . 2 3 2
bottom: 4 . 4 . . .
left: . . . . 4 .
right: . 5 3 . . 3
solution:
  numbers: |
    4 2 6 3 1 5
    6 5 4 1 3 2
    3 4 5 6 2 1
    5 1 3 2 6 4
    2 3 1 5 4 6
    1 6 2 4 5 3
meta:
  difficulty: expert
  effort: 12260
---
format: 1
genre: skyscrapers
id: skyscrapers-expert-2
title: Expert 2
grid: |
  . . . . . . .
  5 . . . . . .
  . . . . . 2 .
  . 4 . . 1 . .
  . . . 1 . 4 .
  . . 6 . . . .
  . . . . . . .
top: . . 4 3 2 3 .
bottom: . 5 1 . 2 . 4
left: . . . 3 2 4 .
right: . . . 3 . . .
solution:
  numbers: |
    7 5 4 2 6 3 1
    5 7 2 4 3 1 6
    4 6 1 3 5 2 7
    2 4 3 7 1 6 5
    6 2 5 1 7 4 3
    1 3 6 5 2 7 4
    3 1 7 6 4 5 2
meta:
  difficulty: expert
  effort: 20560
