format: 1
genre: tents
id: tents-example
title: Example
grid: |
  . . . . .
  . . . . .
  t . t . .
  . . . . t
  t . . t .
top: 2 0 2 0 1
left: 0 2 0 1 2
solution:
  objects: |
    . . . . .
    * . * . .
    . . . . .
    * . . . .
    . . * . *
meta:
  difficulty: easy
  effort: 9
---
format: 1
genre: tents
id: tents-easy-1
title: Easy 1
grid: |
  . . . t . . . .
  t . . . . . t .
  t . . . . . . .
  . . . . . t . t
  . . . t . . . t
  . . . . . . . .
  t . . . . . t .
  t . . . . . . .
top: 3 1 1 1 1 0 3 1
left: 2 1 0 3 1 2 0 2
solution:
  objects: |
    * . . . . . * .
    . . . * . . . .
    . . . . . . . .
    * . . . * . * .
    . . * . . . . .
    * . . . . . . *
    . . . . . . . .
    . * . . . . * .
meta:
  difficulty: easy
  effort: 110
---
format: 1
genre: tents
id: tents-easy-2
title: Easy 2
grid: |
  . . t . . t . . .
  t . t . . . . . t
  . . . . . t . . .
  . . . t . . . t t
  . . . . . . . . .
  . . . . . . . . .
  . t . . . . . . .
  . . . . . t . . .
  . t . . . . . t .
top: 2 2 1 1 0 0 3 1 3
left: 3 0 4 0 2 1 0 1 2
solution:
  objects: |
    . * . . . . * . *
    . . . . . . . . .
    * . * . . . * . *
    . . . . . . . . .
    . . . * . . . * .
    . * . . . . . . .
    . . . . . . . . .
    . . . . . . * . .
    * . . . . . . . *
meta:
  difficulty: easy
  effort: 57
---
format: 1
genre: tents
id: tents-medium-1
title: Medium 1
grid: |
  . . . . . . . . .
  t . . . . . t . .
  . . t . . t . . t
  . . . . . . t t .
  . t . . . . . . .
  . . . . . . . . .
  . . . . . . t . .
  . . . . . . . . t
  . . t . . t . . .
top: 1 1 2 0 1 1 3 1 2
left: 2 1 2 1 1 1 1 1 2
solution:
  objects: |
    * . . . . . * . .
    . . . . . . . . *
    . . . . * . * . .
    . . * . . . . . .
    . . . . . . . * .
    . * . . . . . . .
    . . . . . * . . .
    . . * . . . . . .
    . . . . . . * . *
meta:
  difficulty: medium
  effort: 3902
---
format: 1
genre: tents
id: tents-medium-2
title: Medium 2
grid: |
  . . . . . t . . . .
  . . . . . . . t . t
  . t . . t . . . . .
  . . . . . t . . t .
  t . t . . . . . . .
  . . . . . . . . . .
  . . . . . t . . . t
  t . . . . . t . . .
  . . t . . . . . . .
  . . . . . . . . t .
top: 1 2 0 3 1 1 2 2 1 2
left: 1 2 2 1 2 1 2 2 1 1
solution:
  objects: |
    . . . . . . . * . .
    . * . . . * . . . .
    . . . * . . . . . *
    . . . . . . * . . .
    . . . * . . . . * .
    * . . . . . . . . .
    . . . . * . * . . .
    . * . . . . . . . *
    . . . * . . . . . .
    . . . . . . . * . .
meta:
  difficulty: medium
  effort: 6948
---
format: 1
genre: tents
id: tents-hard-1
title: Hard 1
grid: |
  . . . t . . t . . .
  t . . . . . . . . .
  . . . . . . . t . t
  . . . t . . . . . .
  . . . . . . t . . .
  . t t . . . . . . .
  . . . . . t . . . t
  . . t . . . . . . .
  . . . . . . t . t .
  . t . t . t . . . .
top: 2 1 1 2 2 2 3 1 1 2
left: 2 2 1 2 1 3 0 2 0 4
solution:
  objects: |
    . . * . . * . . . .
    . . . . . . . * . *
    * . . . . . . . . .
    . . . . * . * . . .
    . * . . . . . . . .
    . . . * . * . . . *
    . . . . . . . . . .
    . . . * . . * . . .
    . . . . . . . . . .
    * . . . * . * . * .
meta:
  difficulty: hard
  effort: 7471
---
format: 1
genre: tents
id: tents-hard-2
title: Hard 2
grid: |
  . . . . . . . . . . .
  t . . . . . . . . . t
  . . t . . . . . . . .
  . . . . . . . t . . .
  . t . . . t . . . . t
  . . . . . . . . . t .
  . . . . . . t . . . .
  t . . t t . . . . t .
  . . . . . . . . . . .
  . . . . . . t . . . t
  . . t . . . . . . . .
top: 3 0 2 1 1 1 2 1 1 1 3
left: 1 1 1 2 1 2 1 2 3 1 1
solution:
  objects: |
    * . . . . . . . . . .
    . . . . . . . . . * .
    . . . . . . . * . . .
    . . * . . . . . . . *
    * . . . . . . . . . .
    . . . . . * . . . . *
    . . . * . . . . . . .
    . . . . . . * . * . .
    * . . . * . . . . . *
    . . * . . . . . . . .
    . . . . . . * . . . .
meta:
  difficulty: hard
  effort: 17506
---
format: 1
genre: tents
id: tents-expert-1
title: Expert 1
grid: |
  . t . . . . . . . t .
  . . . t . t . . . . .
  . . . . . . . . t . .
  t . . . t . . . . . t
  . . t . . . . t . . .
  . . . . . t . . . t .
  . . . t . . . . . . .
  t . . . . . . t . . t
  . . t . . . . t . . .
  . . . . . t . . . t .
  . t . . . . . . . . .
top: 3 2 1 2 1 2 2 1 2 3 2
left: 3 2 2 2 1 2 2 1 3 1 2
solution:
  objects: |
    * . . . . * . . . . *
    . . * . . . . . * . .
    * . . . * . . . . . .
    . . . . . . . * . * .
    . * . . . . . . . . .
    . . . * . . * . . . .
    * . . . . . . . . * .
    . . . . . . * . . . .
    . . . * . . . . * . *
    . * . . . . . . . . .
    . . . . . * . . . * .
meta:
  difficulty: expert
  effort: 24513
---
format: 1
genre: tents
id: tents-expert-2
title: Expert 2
grid: |
  t . . . . . . . . t .
  . . . t . t . t . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . t . . t . . . t . .
  . . . . . . . . . . t
  t . t . . . t . . t .
  . . . . . . . . . . .
  . . . t . . t . . . .
  t . . . . . . . . . t
  . . . . . . . . . . .
top: 3 1 1 2 0 2 1 2 1 2 2
left: 1 2 2 1 2 1 3 1 1 2 1
solution:
  objects: |
    . . . . . . . * . . .
    * . . . . . . . . * .
    . . . * . * . . . . .
    . . . . . . . . * . .
    . . . . . * . . . . *
    . * . . . . . . . . .
    . . . * . . . * . . *
    * . . . . . . . . . .
    . . * . . . . . . . .
    . . . . . . * . . * .
    * . . . . . . . . . .
meta:
  difficulty: expert
  effort: 18918
