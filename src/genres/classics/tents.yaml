format: 1
genre: tents
name: Tents
also-called: [Tents and Trees]
inventor: Léon Balmaekers
clues:
  tree: { is: symbol t, shows: tree }
  outside: outside numbers
answer: tent
hidden:
  ropes: lines
rules:
  clear-clues:
    says: No tent stands in the cell of a tree.
    each: tree
    holds: not tent
    hint: "{place} has a tree."
    fault: A tent stands on the tree at {place}.
  pairs:
    says: Trees and tents pair off, so that each tent shares a side with a tree of its own. The pairing is no part of the answer.
    parts:
      - each: tree
        holds: size(linked) = 1 and all(tent in linked)
        hint: The tree at {place} needs a tent of its own beside it.
        fault: The tree at {place} has no tent of its own.
      - each: tent
        holds: size(linked) = 1 and all(tree in linked)
        hint: A tent at {place} needs a tree of its own beside it.
        fault: The tent at {place} has no tree of its own.
  no-touch:
    says: No two tents touch, even at a corner.
    each: two touching cells
    holds: not all(tent)
    hint: "{place} touch, so they cannot both hold a tent."
    fault: The tents at {place} touch.
  line-count:
    says: A number outside tells how many tents its row or column has.
    use: line-count(tent)
example:
  grid: |
    . . . . .
    . . . . .
    t . t t t
    . . . . .
    t . . . .
  top: 1 1 1 1 1
  left: . . . . 1
