format: 1
genre: heyawake
name: Heyawake
inventor: Nikoli
clues:
  number: number
  unknown: unknown
  regions: areas
  walls: walls
answer:
  shading: sparse shading
rules:
  apart: apart
  white-connected: connected(unshaded)
  two-rooms:
    says: No straight run of unshaded cells crosses two room borders.
    each: run across 2 borders
    holds: any(shaded)
    hint: "{place} crosses two borders, so it needs a shaded cell."
    fault: "{place} crosses two borders, and has no shaded cell."
  room-count:
    says: A number tells how many cells of its room are shaded. Its own cell may be one.
    each: number
    holds: count(shaded in area) = number
    hint: The room of the {number} at {place} needs exactly {number} shaded cells.
readings:
  - Rooms may have any shape. A run that leaves a room and comes back into it has crossed two borders.
  - A wall inside a room is a border too.
example:
  grid: |
    . . . 0 .
    . . . . .
    . . . . .
    . 1 . . .
    1 . 0 . .
  regions: |
    a b b c c
    a b b b c
    a a a a c
    a a a c c
    a a d d d
