format: 1
genre: short-yajilin
name: Short Yajilin
inventor: Ivan Koswara
base: yajilin
rules:
  short:
    says: The loop never goes straight through two cells in a row.
    each: 3 edges in line
    holds: count(drawn) < 3
    hint: The loop cannot run straight all along {place}.
    fault: The loop runs straight along {place}.
example:
  grid: |
    # . # . . .
    . . . . . #
    . . . 0< . .
    . . . . . .
    . . . # . .
    . . . . 1> .
