format: 1
genre: nurikabe-domino
name: Nurikabe (Domino)
base: nurikabe
hidden: { dominoes: lines }
rules:
  dominoes:
    says: The shaded cells can be covered with dominoes that do not overlap.
    each: cell
    holds: size(linked) = (if shaded then 1 else 0)
    hint: "{place} lies in one domino if it is shaded, and otherwise in none."
example:
  grid: |
    . 1 . . 3
    . . 2 . .
    . . . . .
    . . . . .
    . . . . 7
