format: 1
genre: no-touch-nurikabe
name: No-Touch Nurikabe
inventor: Ivan Koswara
base: nurikabe
rules:
  no-touch:
    says: Two different islands do not even touch at a corner.
    each: two diagonal groups of unshaded
    holds: never
    fault: "{place} touch at a corner."
example:
  grid: |
    1 . . . 2
    . . 2 . .
    2 . . . .
    . . . . 2
    . . 1 . .
