idea: What has to go on, and has only one way to go, goes that way.
about:
  - It applies to the end of a line, to an island or a region that is still too small, and to cells that must join the rest of their colour. Often the next place has only one way out again, and one step follows it as far as it goes.
puzzle:
  genre: slitherlink
  grid: |
    . . . .
    . . . .
    . . . .
  progress: { lines: { yes: ["1,1 1,2"], no: ["0,2 1,2", "1,2 1,3"] } }
pictures:
  - caption: The right end of the line can go neither up nor on, so it turns down.
    look: ["1,2"]
    marks: { lines: { yes: ["1,2 2,2"] } }
