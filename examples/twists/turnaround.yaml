format: 1
genre: turnaround
name: Turnaround
clues: { number: number from 0 to 3 }
answer: lines
rules:
  loop: loop
  turnaround:
    says: The loop passes every number. It turns in that many of the three cells before, on and after the number.
    each: number
    holds: visited and count(turns in here and linked) = number
example:
  grid: |
    . . 2 . .
    . 2 . . .
    . . 1 2 1
    2 . 3 . 2
    . . . 3 2
