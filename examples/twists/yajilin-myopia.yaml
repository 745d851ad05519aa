format: 1
genre: yajilin-myopia
name: Yajilin (Myopia)
base: yajilin
clues:
  arrow: { is: arrows, look: grey }
define:
  gap(way): if any(shaded in ray(way)) then size(ray(way) until shaded)
  nearest: min(gap(way) for way in directions)
without: [arrow-count]
rules:
  myopia:
    says: The arrows of a clue point to all the nearest shaded cells in its row and column, past any grey cells.
    each: arrows
    holds: all(among(way, arrows) = (gap(way) = nearest) for way in directions)
example:
  grid: |
    .  . > . >< .
    .  . . . .  .
    .  . . . .  .
    .  . . . ^< .
    ^v . . . .  .
    .  . . . .  .
