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
  effort: 39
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
  effort: 114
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
  effort: 131
---
format: 1
genre: hashi
id: hashi-medium-1
title: Medium 1
grid: |
  . 1 . . 3 . 4 . 1
  4 . . 4 . . . . .
  . . . . 1 . . . .
  . 2 . 4 . . 6 . 3
  4 . 2 . . . . 2 .
  . 1 . . 3 . 2 . .
  3 . 3 . . . . . .
  . . . . 4 . . 4 .
  . 1 . 3 . . 3 . 2
solution:
  bridges: |
    .    e  .   .    esw  . essw   .    w
    eess .  .   ssww .    . .      .    .
    .    .  .   .    n    . .      .    .
    .    es .   nnew .    . nneesw .    sww
    nnss .  ss  .    .    . .      ss   .
    .    n  .   .    ess  . nw     .    .
    nne  .  nnw .    .    . .      .    .
    .    .  .   .    nnee . .      nnww .
    .    e  .   eew  .    . eww    .    nw
meta:
  difficulty: medium
  effort: 168
---
format: 1
genre: hashi
id: hashi-medium-2
title: Medium 2
grid: |
  2 . . 4 . . . 5 . 2
  . 2 . . . . . . . .
  2 . . 4 . 1 . . . .
  . . . . 1 . . 3 . 3
  . 5 . 2 . . . . . .
  . . 3 . 5 . 4 . . 5
  . 2 . . . . . . 1 .
  3 . 3 . . 2 . . . 2
  . 2 . . 4 . 3 . 3 .
  1 . . 2 . 5 . 3 . 3
solution:
  bridges: |
    es  .     .   essw .     .     .    eessw .   ww
    .   ss    .   .    .     .     .    .     .   .
    ns  .     .   nnes .     w     .    .     .   .
    .   .     .   .    s     .     .    nne   .   ssw
    .   nness .   nw   .     .     .    .     .   .
    .   .     ess .    nessw .     eesw .     .   nnsww
    .   nn    .   .    .     .     .    .     s   .
    nes .     nnw .    .     ss    .    .     .   ns
    .   ee    .   .    nnww  .     nee  .     nww .
    n   .     .   ee   .     nneww .    eew   .   nww
meta:
  difficulty: medium
  effort: 198
---
format: 1
genre: hashi
id: hashi-hard-1
title: Hard 1
grid: |
  2 . 1 . 1 . 2 . . 3
  . . . . . . . . . .
  . 3 . . 5 . . . 2 .
  3 . 2 . . 2 . 4 . 4
  . . . . . . . . . .
  3 . 4 . . 1 . . . 3
  . 2 . . . . . . . .
  2 . 6 . 6 . . 7 . 4
  . 1 . . . . . . . .
  2 . 4 . 3 . . 5 . 3
solution:
  bridges: |
    es  .   w      . e      .  ew .       .  ssw
    .   .   .      . .      .  .  .       .  .
    .   ees .      . eesww  .  .  .       ww .
    nss .   ss     . .      es .  essw    .  nnsw
    .   .   .      . .      .  .  .       .  .
    nns .   nnss   . .      n  .  .       .  nss
    .   ns  .      . .      .  .  .       .  .
    ns  .   nneess . neesww .  .  nnessww .  nnsw
    .   n   .      . .      .  .  .       .  .
    ne  .   nnew   . new    .  .  nneew   .  nww
meta:
  difficulty: hard
  effort: 272
---
format: 1
genre: hashi
id: hashi-hard-2
title: Hard 2
grid: |
  3 . 4 . . 4 . . 3 . .
  . . . . . . . 2 . . 1
  . . . . . . . . 2 . .
  . . 4 . . 5 . 5 . 1 .
  . . . 1 . . 2 . 1 . 3
  4 . 5 . . 4 . 2 . 2 .
  . . . . . . 2 . 3 . 2
  . . 3 . . 6 . 1 . 1 .
  5 . . 2 . . 2 . 5 . 3
  . . . . . . . . . . .
  3 . 2 . . 2 . . 2 . 2
solution:
  bridges: |
    ees   . esww  .  . essw   .  .     ssw   .  .
    .     . .     .  . .      .  ss    .     .  s
    .     . .     .  . .      .  .     nn    .  .
    .     . nees  .  . nneww  .  nnesw .     w  .
    .     . .     e  . .      sw .     e     .  nsw
    ness  . neesw .  . ssww   .  ne    .     sw .
    .     . .     .  . .      ne .     ssw   .  ns
    .     . nee   .  . nnesww .  w     .     n  .
    nnees . .     ww . .      ee .     nneww .  nsw
    .     . .     .  . .      .  .     .     .  .
    nee   . ww    .  . ne     .  .     ew    .  nw
meta:
  difficulty: hard
  effort: 413
---
format: 1
genre: hashi
id: hashi-expert-1
title: Expert 1
grid: |
  . 2 . 6 . . 5 . 4 . 3
  1 . . . 1 . . 2 . 3 .
  . 2 . 4 . . . . . . 3
  3 . . . 3 . 4 . . 3 .
  . . 1 . . 1 . 1 . . .
  4 . . . 3 . 1 . . . .
  . . . . . 4 . 4 . 3 .
  4 . 4 . 5 . . . 2 . 6
  . . . . . . 3 . . 1 .
  1 . 1 . . 2 . . . . .
  . 2 . . 6 . 5 . . . 3
solution:
  bridges: |
    .    ee .    eessww .      .    eesww .    eeww .   sww
    s    .  .    .      s      .    .     ee   .    sww .
    .    ee .    nnww   .      .    .     .    .    .   nss
    nss  .  .    .      nes    .    nesw  .    .    nsw .
    .    .  s    .      .      s    .     s    .    .   .
    nnss .  .    .      nss    .    n     .    .    .   .
    .    .  .    .      .      ness .     neew .    nww .
    nnes .  nesw .      nnssw  .    .     .    ee   .   nnssww
    .    .  .    .      .      .    ess   .    .    w   .
    n    .  n    .      .      nn   .     .    .    .   .
    .    ee .    .      nneeww .    nneww .    .    .   nnw
meta:
  difficulty: expert
  effort: 333
---
format: 1
genre: hashi
id: hashi-expert-2
title: Expert 2
grid: |
  3 . 3 . . 4 . 4 . 2 . .
  . 2 . 3 . . 1 . 2 . . 2
  . . . . . . . . . . . .
  3 . . 3 . 3 . . 3 . . 4
  . 2 . . . . 2 . . . 1 .
  2 . . . . 1 . . . . . 4
  . 3 . 2 . . 6 . 5 . 2 .
  4 . . . . 3 . . . 2 . 5
  . . . . . . 5 . 4 . 2 .
  . 1 . 2 . 3 . . . . . .
  3 . 3 . 1 . 2 . . 2 . 3
  . 1 . 3 . 4 . . 2 . 1 .
solution:
  bridges: |
    ees  .   eww .   . eesw .      eeww .     ww .  .
    .    ee  .   sww . .    e      .    ew    .  .  sw
    .    .   .   .   . .    .      .    .     .  .  .
    nes  .   .   nsw . nes  .      .    esw   .  .  nssw
    .    ss  .   .   . .    ss     .    .     .  s  .
    ns   .   .   .   . n    .      .    .     .  .  nnss
    .    nne .   nw  . .    nneess .    nesww .  nw .
    nees .   .   .   . sww  .      .    .     ee .  nnsww
    .    .   .   .   . .    nness  .    neew  .  ww .
    .    e   .   ew  . nsw  .      .    .     .  .  .
    nee  .   eww .   w .    nn     .    .     ee .  nww
    .    e   .   eew . neww .      .    ew    .  w  .
meta:
  difficulty: expert
  effort: 559
