format: 1
genre: slitherlink-liar
name: Slitherlink (Liar)
base: slitherlink
numbers: one liar in each row and column
