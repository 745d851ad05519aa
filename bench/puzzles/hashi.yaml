---
format: 1
genre: hashi
id: hashi-10x10-bench-1
grid: |
  3 . . 2 . 4 . . . 4
  . 2 . . . . 1 . 3 .
  4 . . . . . . . . 3
  . 6 . 4 . 2 . . 5 .
  . . 1 . . . 2 . . .
  . 2 . 3 . 3 . . . 3
  . . . . . . 4 . 4 .
  5 . 2 . . 4 . . . 4
  . . . . . . . . . .
  3 . . 2 . 4 . 2 . 1
solution:
  bridges: |
    ess   .      .  ew   . eesw .    .  .     ssww
    .     ss     .  .    . .    e    .  ssw   .
    nnss  .      .  .    . .    .    .  .     nns
    .     nneess .  ssww . ne   .    .  nnssw .
    .     .      s  .    . .    ss   .  .     .
    .     nn     .  nne  . ssw  .    .  .     nss
    .     .      .  .    . .    nnee .  nnww  .
    nness .      nw .    . nnes .    .  .     nnsw
    .     .      .  .    . .    .    .  .     .
    nne   .      .  ew   . neew .    ww .     n
meta:
  difficulty: easy
  effort: 142
---
format: 1
genre: hashi
id: hashi-10x10-bench-2
grid: |
  2 . . 2 . . 2 . . 3
  . 4 . . . 2 . . . .
  . . 3 . 5 . 5 . . 3
  2 . . 2 . . . . . .
  . . 2 . . . . 2 . 3
  . 6 . 4 . . 5 . 2 .
  . . 1 . 4 . . . . .
  2 . . . . . . 1 . 3
  . 3 . . 2 . . . . .
  3 . . 4 . . 5 . . 3
solution:
  bridges: |
    es  .      .   ew   .     .  ew    .  .  ssw
    .   eess   .   .    .     ww .     .  .  .
    .   .      ess .    eessw .  essww .  .  nnw
    ns  .      .   ss   .     .  .     .  .  .
    .   .      nn  .    .     .  .     ee .  sww
    .   nneess .   nnww .     .  nnees .  ww .
    .   .      e   .    nnsw  .  .     .  .  .
    ns  .      .   .    .     .  .     e  .  nsw
    .   nne    .   .    nw    .  .     .  .  .
    nee .      .   eeww .     .  neeww .  .  nww
meta:
  difficulty: easy
  effort: 153
---
format: 1
genre: hashi
id: hashi-10x10-bench-3
grid: |
  3 . . 3 . 4 . . 2 .
  . . 3 . 3 . . 4 . 4
  . . . . . . . . . .
  3 . 5 . 2 . 4 . 3 .
  . . . . . . . . . .
  . . . . 3 . 6 . 3 .
  2 . 4 . . 2 . 2 . 2
  . . . 2 . . 3 . 1 .
  . . . . . . . . . .
  4 . 4 . . 2 . 4 . 1
solution:
  bridges: |
    ess  . .     eew .   eeww .      .    ww  .
    .    . ess   .   eew .    .      eeww .   ssww
    .    . .     .   .   .    .      .    .   .
    nne  . nnesw .   sw  .    eess   .    sww .
    .    . .     .   .   .    .      .    .   .
    .    . .     .   nee .    nnesww .    nsw .
    ss   . nees  .   .   ww   .      ss   .   nn
    .    . .     ee  .   .    nww    .    n   .
    .    . .     .   .   .    .      .    .   .
    nnee . neww  .   .   ew   .      nnew .   w
meta:
  difficulty: easy
  effort: 174
