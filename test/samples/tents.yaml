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
