format: 1
genre: araf
name: Araf
also-called: [Different Neighbors]
inventor: not known
clues:
  number: circled number
answer: regions
rules:
  two-clues:
    says: Each region holds exactly two numbers.
    each: region
    holds: count(number) = 2
  size-between:
    says: The size of a region lies strictly between its two numbers.
    each: region
    holds: min(number) < size and size < max(number)
    fault: The size of {place} does not lie between its numbers.
example:
  grid: |
    4 1 1 .
    4 . 3 .
    . . 6 7
    7 1 3 .
