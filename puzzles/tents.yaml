format: 1
genre: tents
id: tents-example
title: Example
grid: |
  . . . . .
  . . . . t
  . . t . .
  t . . . .
  . . t . .
top: 0 1 1 1 1
left: 1 1 0 1 1
solution:
  objects: |
    . . . . *
    . . * . .
    . . . . .
    . * . . .
    . . . * .
meta:
  difficulty: easy
  effort: 34
---
format: 1
genre: tents
id: tents-easy-1
title: Easy 1
grid: |
  . t . . . . t .
  . . t t . . . .
  . . . t . . t .
  t . . . . . . .
  . . t . . t . .
  . t . . . . . .
  . . . . . . . .
  . t . . . . . t
top: 3 0 3 1 1 1 0 3
left: 3 1 3 1 1 1 1 1
solution:
  objects: |
    * . * . . . . *
    . . . . * . . .
    * . * . . . . *
    . . . . . * . .
    . . . * . . . .
    * . . . . . . .
    . . . . . . . *
    . . * . . . . .
meta:
  difficulty: easy
  effort: 661
---
format: 1
genre: tents
id: tents-easy-2
title: Easy 2
grid: |
  . . . . . . . t .
  . . . t . . t . .
  . . . . . . . t .
  . . . . . . . . .
  . . . . . . . . .
  t . . . t . t . .
  . . . . . . . . .
  . . . t . . . . t
  . t . . . . t . .
top: 0 2 0 2 1 0 2 2 2
left: 3 0 0 1 1 2 1 2 1
solution:
  objects: |
    . . . * . . * . *
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . * .
    . . . . * . . . .
    . * . . . . . * .
    . . . * . . . . .
    . * . . . . * . .
    . . . . . . . . *
meta:
  difficulty: easy
  effort: 232
---
format: 1
genre: tents
id: tents-medium-1
title: Medium 1
grid: |
  . . t . . t . . . t .
  . . . . . . . . . . t
  . t . . . t . . . . .
  . . . . . . t . . . .
  t . . . . . . . . t .
  . . . t . . t . . . t
  . t . . . . . . . . .
  . . . . t . . . . t .
  . . . . . . . . . . .
  t t . . t . . . . . t
  . . . . . . t . . . .
top: 2 2 2 1 2 2 1 2 1 1 4
left: 2 1 2 3 1 1 3 1 1 2 3
solution:
  objects: |
    . * . . . . . . . . *
    . . . . . * . . . . .
    . . * . . . . . . . *
    * . . . . * . * . . .
    . . . . . . . . . . *
    . * . . . . . . . . .
    . . . * . . * . . . *
    . . . . . . . . * . .
    . . . . * . . . . . .
    . . * . . . . . . * .
    * . . . * . . * . . .
meta:
  difficulty: medium
  effort: 9989
---
format: 1
genre: tents
id: tents-medium-2
title: Medium 2
grid: |
  . . . . . . . . . t
  . . t . . . . t . .
  . . . . t . . . . .
  t . . . t . . . . .
  . t . . . . . . . t
  . . t . . . . . . .
  . . . . t . t . . .
  . . . . . t . . . t
  t . . . . . . . . t
  . . t . t . . . t .
top: 2 1 1 3 1 2 2 2 1 3
left: 1 2 2 2 1 2 1 2 1 4
solution:
  objects: |
    . . . . . . . * . .
    . . . * . . . . . *
    * . . . . * . . . .
    . . . * . . . . . *
    * . . . . . . . . .
    . . . . * . * . . .
    . . * . . . . . . .
    . . . . . . * . * .
    . * . . . . . . . .
    . . . * . * . * . *
meta:
  difficulty: medium
  effort: 8913
---
format: 1
genre: tents
id: tents-hard-1
title: Hard 1
grid: |
  . t . . . t . . . . . .
  . . . . . . . t . . t .
  . . t . . . . . . . . .
  . . . . . . . . . . . .
  . t . . . . . . . . . .
  t . . . t . . t . . . t
  . . . . . . . . t . . .
  . . . t . . t . . . . .
  . . . . t . . . . . t .
  . t . . . . . . t . . .
  . . . t . . . . . t . .
  . t . . . . . t . . . t
top: 2 0 4 2 2 0 2 2 2 2 2 2
left: 3 1 1 0 3 1 2 3 1 2 2 3
solution:
  objects: |
    . . * . . . * . . . * .
    . . . . . . . . * . . .
    . . . * . . . . . . . .
    . . . . . . . . . . . .
    . . * . * . . * . . . .
    . . . . . . . . . . * .
    * . . . . . * . . . . .
    . . * . * . . . * . . .
    . . . . . . . . . . . *
    . . * . . . . . . * . .
    . . . . . . . * . . . *
    * . . * . . . . . * . .
meta:
  difficulty: hard
  effort: 14285
---
format: 1
genre: tents
id: tents-hard-2
title: Hard 2
grid: |
  . . t . . . . . t . .
  . . . . . . . . . . .
  . t . . . . . t . . .
  . . . . t . . . . . t
  t . . . . . t . . . t
  . . . t . . t . . . .
  . t . . . . . . . . .
  . . . . . . . t . t .
  t . . . t . . . . . .
  . . . t . . . . . t .
  . t . . . . . t . . .
top: 2 3 1 3 1 1 2 1 1 2 3
left: 2 0 3 2 2 1 2 2 2 1 3
solution:
  objects: |
    . * . . . . . . . * .
    . . . . . . . . . . .
    . . * . * . . . . . *
    * . . . . . . * . . .
    . . . . . * . . . * .
    . * . . . . . . . . .
    . . . * . . * . . . .
    . . . . . . . . * . *
    . * . * . . . . . . .
    . . . . . . . . . . *
    * . . * . . * . . . .
meta:
  difficulty: hard
  effort: 16397
---
format: 1
genre: tents
id: tents-expert-1
title: Expert 1
grid: |
  . t . . t . . . . . .
  . . . . . . . . t . t
  t . . . . t . . . . .
  . . . . . . . . . t .
  . . . t t . . t . . .
  . . . . . . . . . t .
  . t . . . . . . . . .
  . . . . . t . . t . .
  . . . t . . . t . . .
  . t . . . . . . . . t
  . . . . . t . . . . .
top: 2 1 2 2 2 2 0 3 1 2 2
left: 3 1 1 2 1 3 1 3 1 2 1
solution:
  objects: |
    * . . * . . . . . . *
    . . . . . . . * . . .
    . * . . . . . . . . .
    . . . . . * . . * . .
    . . * . . . . . . . .
    . . . . * . . * . . *
    * . . . . . . . . . .
    . . . * . . . * . * .
    . . . . . * . . . . .
    . . * . . . . . . * .
    . . . . * . . . . . .
meta:
  difficulty: expert
  effort: 16603
---
format: 1
genre: tents
id: tents-expert-2
title: Expert 2
grid: |
  . t . . . . . . t . . .
  . . . t . t . . . . . t
  . . . . . . . . . . . .
  . t . . . . . . . . . .
  . . . . . . . t . . . .
  t . . . . t . . . t . .
  . . . . . . . . . . . t
  . t . . . t . . . t . .
  . . t . . . t . . . . .
  . . . . . . . . t . . .
  t . . . . . t . . . . t
  . . t . . . . . . . t .
top: 2 2 3 0 2 1 3 1 2 2 1 3
left: 2 3 0 1 1 3 1 4 0 3 1 3
solution:
  objects: |
    . . * . . . . . . . . *
    . . . . * . * . * . . .
    . . . . . . . . . . . .
    . . . . . . . * . . . .
    . * . . . . . . . . . .
    . . . . . . * . * . . *
    * . . . . . . . . . . .
    . . * . * . * . . . * .
    . . . . . . . . . . . .
    * . * . . . . . . * . .
    . . . . . * . . . . . .
    . * . . . . . . . * . *
meta:
  difficulty: expert
  effort: 22210
