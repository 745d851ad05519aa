format: 1
genre: yajilin-almost
name: Almost Yajilin
base: yajilin
clues:
  arrow: { is: number with arrows, look: grey }
define:
  error(way): difference(count(shaded in ray(way)), number)
without: [arrow-count]
rules:
  almost:
    says: A number counts the shaded cells that one of its two arrows points at. For the other it is off by 1.
    each: number
    holds: size(arrows) = 2 and sum(error(way) for way in arrows) = 1
example:
  grid: |
    .   . .   .   .   .
    .   . .   .   0>< .
    0>< . .   0v< .   .
    .   . 0^< .   0>v .
    0v< . .   0v< .   .
    .   . .   .   .   .
