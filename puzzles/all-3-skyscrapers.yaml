format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-example
title: Example
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
top: . 1 . 3
bottom: 1 . 3 .
left: 2 . . 1
right: 3 . . 3
solution:
  numbers: |
    3 4 2 1
    2 1 4 3
    1 2 3 4
    4 3 1 2
meta:
  difficulty: easy
  effort: 302
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-easy-1
title: Easy 1
grid: |
  . . . . .
  . . . . .
  . 4 . 2 .
  . . . . .
  . . . . .
top: 2 1 3 3 3
left: 2 . 3 . 3
right: 3 . 2 . 2
solution:
  numbers: |
    4 5 2 3 1
    5 2 3 1 4
    1 4 5 2 3
    2 3 1 4 5
    3 1 4 5 2
meta:
  difficulty: easy
  effort: 465
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-easy-2
title: Easy 2
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
top: . . 2 3 4
bottom: 3 3 3 . .
left: 1 . . 3 3
right: 4 3 . . 1
solution:
  numbers: |
    5 3 4 2 1
    4 5 3 1 2
    2 1 5 3 4
    1 4 2 5 3
    3 2 1 4 5
meta:
  difficulty: easy
  effort: 2461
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
top: . . . . 4
bottom: 3 2 . . .
left: . . . . 3
right: 4 3 . . .
solution:
  numbers: |
    5 4 1 3 2
    4 3 5 2 1
    1 2 4 5 3
    2 5 3 1 4
    3 1 2 4 5
meta:
  difficulty: medium
  effort: 3021
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-medium-2
title: Medium 2
grid: |
  . . . . . .
  . . . . . .
  . 3 . 2 . .
  . . 2 . 4 .
  . . . . . .
  . . . . . .
top: 2 3 . . . .
bottom: . . . . 2 3
left: 2 . 3 . 3 .
right: . 5 . 4 . 3
solution:
  numbers: |
    5 4 6 1 2 3
    6 5 1 4 3 2
    4 3 5 2 1 6
    3 6 2 5 4 1
    2 1 4 3 6 5
    1 2 3 6 5 4
meta:
  difficulty: medium
  effort: 6129
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-hard-1
title: Hard 1
grid: |
  . . . . . .
  . . . . . 3
  . . 1 . . .
  . . . 1 . .
  1 . . . . .
  . . . . . .
top: 1 . 2 3 3 .
bottom: . 3 3 3 . 1
left: . . . 2 3 .
right: . 3 3 . . .
solution:
  numbers: |
    6 4 5 2 3 1
    2 6 4 5 1 3
    3 2 1 6 5 4
    4 3 6 1 2 5
    1 5 3 4 6 2
    5 1 2 3 4 6
meta:
  difficulty: hard
  effort: 7018
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-hard-2
title: Hard 2
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: 2 3 2 5 1 3
bottom: 3 2 4 1 3 2
left: . 3 2 1 . 3
right: . 2 5 3 . 2
solution:
  numbers: |
    5 4 1 2 6 3
    2 5 6 1 3 4
    4 6 5 3 2 1
    6 1 3 4 5 2
    3 2 4 5 1 6
    1 3 2 6 4 5
meta:
  difficulty: hard
  effort: 10809
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-expert-1
title: Expert 1
grid: |
  . . . . . .
  . . . . . .
  . . . 4 . .
  . . 2 . . .
  . . . . . .
  . . . . . .
top: . 3 3 . 3 .
bottom: . 4 . 5 2 .
left: . . . 3 3 2
right: 3 3 3 . . .
solution:
  numbers: |
    5 3 4 6 2 1
    6 4 3 5 1 2
    2 6 1 4 5 3
    1 5 2 3 4 6
    3 2 5 1 6 4
    4 1 6 2 3 5
meta:
  difficulty: expert
  effort: 16275
---
format: 1
genre: all-3-skyscrapers
id: all-3-skyscrapers-expert-2
title: Expert 2
grid: |
  . . . . . . .
  . . . . . . .
  . 3 . . . . .
  . 1 . . . 3 .
  . . . . . 7 .
  . . . . . . .
  . . . . . . .
top: . 2 2 5 3 4 3
bottom: 3 3 2 1 3 3 .
left: . . . . 5 . 3
right: 4 . 2 . . . .
solution:
  numbers: |
    7 6 4 2 5 1 3
    5 7 3 4 6 2 1
    4 3 7 1 2 5 6
    6 1 2 5 7 3 4
    1 4 5 6 3 7 2
    2 5 1 3 4 6 7
    3 2 6 7 1 4 5
meta:
  difficulty: expert
  effort: 20141
