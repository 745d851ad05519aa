format: 1
genre: slitherlink-liar
name: Slitherlink (Liar)
base: slitherlink
numbers: one liar in each row and column
example:
  grid: |
    . 3 . 4
    . 4 0 2
    1 3 3 .
    1 0 3 0
