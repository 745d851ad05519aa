format: 1
genre: number-in-order
name: Number in Order
clues: { blocked: blocked, number: number, max: setting from 1 }
answer: numbers from 1 to max
rules:
  givens: givens
  in-order:
    says: In each run of open cells, across or down, the numbers differ and can be sorted to rise in steps of 1.
    each: run of open
    holds: consecutive(value)
example:
  grid: |
    5 . # # #
    . . . 2 .
    # # 4 # .
    . 1 . . #
    3 # # 4 #
  max: 5
