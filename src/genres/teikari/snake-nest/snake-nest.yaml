format: 1
genre: snake-nest
name: Snake Nest
inventor: Arvi Teikari
clues:
  blocked: blocked
  number: number
answer:
  lines: lines
rules:
  paths:
    says: >-
      Cover every open cell, and no blocked one, with lines. A line has two ends and no branch; its length is its number
      of cells.
    parts:
      - each: cell
        holds: visited = open and count(drawn in sides) <= 2
        hint: A line covers {place} just if it is open, and does not branch there.
      - each: path
        holds: any(ends)
        fault: "{place} closes into a loop."
  clue-end:
    says: A number stands at an end of its line, and no line has two numbers.
    parts:
      - each: number
        holds: ends
        hint: A line ends at the {number} at {place}.
        fault: The {number} at {place} is not at the end of a line.
      - each: path
        holds: count(number) <= 1
  clue-length:
    says: A number tells the length of its line.
    each: number
    holds: size(path) = number
    hint: The line from {place} needs {number} cells.
  equal-apart:
    says: Two lines of the same length are never adjacent.
    each: two adjacent paths
    holds: size(first) != size(second)
    fault: "{place} are adjacent, and have the same length."
  neighbour-count: neighbour-count
readings:
  - A line may run beside itself. It does not count as its own neighbour.
example:
  grid: |
    . . 2 . 2
    . . . . .
    . . . 3 .
    . . . . .
