---
format: 1
genre: skyscrapers
id: skyscrapers-7x7-bench-1
grid: |
  . . . 3 . . .
  . . 5 . . . .
  . . . . . . .
  . . . . . . .
  . 1 . . . . .
  . . . . 4 . .
  . . . . . . .
top: 1 . . . . 3 4
bottom: . 4 . . 4 . 2
left: . . 3 . . . 4
right: 3 . 3 3 . . 3
solution:
  numbers: |
    7 5 4 3 6 1 2
    3 7 5 4 2 6 1
    2 4 7 6 1 3 5
    5 6 2 1 7 4 3
    4 1 3 2 5 7 6
    6 3 1 5 4 2 7
    1 2 6 7 3 5 4
meta:
  difficulty: medium
  effort: 897

---
format: 1
genre: skyscrapers
id: skyscrapers-7x7-bench-2
grid: |
  . . . . . 3 .
  . . . . 3 . .
  . . . . . . .
  . . . . . 5 .
  . . . . . . .
  . 2 . . . . .
  . . . . . . .
top: 3 . 2 . 3 3 .
bottom: . . 4 2 . . .
left: . . . . 3 4 5
right: . 1 . 4 . 2 3
solution:
  numbers: |
    4 7 2 6 5 3 1
    6 5 1 4 3 2 7
    5 4 7 3 2 1 6
    7 1 6 2 4 5 3
    2 6 3 7 1 4 5
    3 2 5 1 6 7 4
    1 3 4 5 7 6 2
meta:
  difficulty: hard
  effort: 1196

---
format: 1
genre: skyscrapers
id: skyscrapers-7x7-bench-3
grid: |
  . . . . . . .
  . . . . . . .
  . . 4 . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . 2 . . . .
top: 3 3 1 2 3 . 2
bottom: . . 4 2 2 . 2
left: 3 . . 4 . 1 .
right: . . . 4 . . 4
solution:
  numbers: |
    1 5 7 4 3 2 6
    6 4 1 3 2 7 5
    5 6 4 2 1 3 7
    2 3 5 7 6 4 1
    4 2 6 1 7 5 3
    7 1 3 5 4 6 2
    3 7 2 6 5 1 4
meta:
  difficulty: expert
  effort: 2083
