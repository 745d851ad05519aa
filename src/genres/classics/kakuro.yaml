format: 1
genre: kakuro
name: Kakuro
also-called: [Cross Sums]
inventor: Jacob E. Funk, as Cross Sums
clues:
  blocked: blocked
  sums:
    is: token {down}\{across} with optional numbers
    look: split
    means: the sums of the runs below and to the right
answer: numbers from 1 to 9
rules:
  no-repeats:
    says: Each open cell holds a number from 1 to 9. None repeats in a run of open cells, across or down.
    each: run of open
    holds: different(value)
    hint: No number repeats in {place}.
    fault: A number repeats in {place}.
  sums:
    says: A clue above its diagonal is the sum of the run to its right, and one below it that of the run beneath.
    parts:
      - each: across
        holds: sum(value in ray(east) until blocked) = across
        hint: The run to the right of {place} adds up to {across}.
        fault: The run to the right of {place} does not add up to {across}.
      - each: down
        holds: sum(value in ray(south) until blocked) = down
        hint: The run below {place} adds up to {down}.
        fault: The run below {place} does not add up to {down}.
example:
  grid: |
    # 4\ 7\ # #
    \3 . . 23\ #
    \10 . . . 16\
    # \21 . . .
    # # \16 . .
