format: 1
genre: kurotto
name: Kurotto
inventor: Nikoli
clues:
  number: circled number
  circle: circle
answer:
  shading: shading
rules:
  circles:
    says: A cell with a circle is never shaded.
    each: clue
    holds: unshaded
    hint: The circle at {place} stays unshaded.
    fault: The circle at {place} is shaded.
  mass-sum:
    says: A number is the total size of the connected masses of shaded cells that share a side with it.
    each: number
    holds: size(masses of shaded) = number
    hint: The {number} at {place} needs {number} cells in the masses beside it.
example:
  grid: |
    . . . . .
    0 . 4 . 3
    5 . . . .
    o . . . 5
    . . . . .
