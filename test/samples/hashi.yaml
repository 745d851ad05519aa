format: 1
genre: hashi
id: hashi-example
title: Example
grid: |
  2 . 3 . 3
  . 3 . 2 .
  . . . . .
  . 3 . . 3
  2 . 1 . .
solution:
  bridges: |
    es .   eew .  sww
    .  ees .   ww .
    .  .   .   .  .
    .  nee .   .  nww
    ne .   w   .  .
meta:
  difficulty: easy
  effort: 279
---
format: 1
genre: hashi
id: hashi-easy-1
title: Easy 1
grid: |
  3 . 2 . . . . .
  . 2 . 3 . 4 . 2
  3 . 3 . 2 . . .
  . 1 . 3 . 5 . .
  . . . . . . . 2
  5 . 4 . . 2 . .
  . . . . . . . .
  4 . 5 . 4 . . 3
solution:
  bridges: |
    ees   .  ww    .   .    .     . .
    .     ee .     eww .    essw  . sw
    nes   .  eew   .   ww   .     . .
    .     e  .     eew .    nnsww . .
    .     .  .     .   .    .     . ns
    neess .  esww  .   .    nw    . .
    .     .  .     .   .    .     . .
    nnee  .  neeww .   eeww .     . nww
meta:
  difficulty: easy
  effort: 1076
---
format: 1
genre: hashi
id: hashi-easy-2
title: Easy 2
grid: |
  2 . . . 3 . . 2 .
  . 3 . 1 . . . . 1
  2 . . . . 4 . 3 .
  . 4 . . 4 . 3 . 5
  5 . . 2 . 2 . . .
  . 3 . . 5 . 4 . 5
  2 . . . . . . . .
  . . . . . . . . .
  . 4 . . 6 . 5 . 4
solution:
  bridges: |
    es    .    . .  esw    .    .     sw  .
    .     ess  . w  .      .    .     .   s
    ns    .    . .  .      eess .     nww .
    .     nnee . .  nsww   .    ees   .   nssww
    neess .    . ww .      nn   .     .   .
    .     ess  . .  nessw  .    nesw  .   nnssw
    nn    .    . .  .      .    .     .   .
    .     .    . .  .      .    .     .   .
    .     nnee . .  nneeww .    neeww .   nnww
meta:
  difficulty: easy
  effort: 892
