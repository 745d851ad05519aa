# A genre of one's own. "gridwright generate crosshairs.yaml" makes more puzzles of it.
format: 1
genre: crosshairs
name: Crosshairs
inventor: Gridwright, with the shading rules of Nikoli's Kurodoko
clues:
  number: number
answer: shading
rules:
  clear: clear-clues
  apart: apart
  white: connected(unshaded)
  cross:
    says: A number counts the shaded cells in its row and its column together.
    each: number
    holds: count(shaded in row) + count(shaded in column) = number
