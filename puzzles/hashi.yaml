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
  effort: 1617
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
  effort: 2374
---
format: 1
genre: hashi
id: hashi-hard-1
title: Hard 1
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
  difficulty: hard
  effort: 11540
---
format: 1
genre: hashi
id: hashi-hard-2
title: Hard 2
grid: |
  2 . 3 . . 4 . . 4 . .
  . . . . . . . 1 . . 1
  . . . . . . . . 2 . .
  . . 2 . . 4 . 6 . 1 .
  . . . 2 . . 3 . 1 . 4
  4 . 3 . . 3 . 3 . 3 .
  . . . . . . 3 . 4 . 3
  . . 2 . . 5 . 1 . 2 .
  4 . . 2 . . 2 . 6 . 3
  . . . . . . . . . . .
  2 . 2 . . 2 . . 3 . 2
solution:
  bridges: |
    es   . esw .  . eesw  .   .      ssww   .   .
    .    . .   .  . .     .   s      .      .   s
    .    . .   .  . .     .   .      nn     .   .
    .    . ne  .  . neew  .   nessww .      w   .
    .    . .   ee . .     sww .      e      .   nssw
    nees . eww .  . ssw   .   nne    .      ssw .
    .    . .   .  . .     nee .      ssww   .   nns
    .    . ee  .  . nneww .   w      .      nn  .
    nees . .   ww . .     ee  .      nnesww .   nsw
    .    . .   .  . .     .   .      .      .   .
    ne   . ew  .  . ew    .   .      new    .   nw
meta:
  difficulty: hard
  effort: 6937
---
format: 1
genre: hashi
id: hashi-expert-1
title: Expert 1
grid: |
  . 3 . 5 . . 4 . 3 . 3
  2 . . . 1 . . 2 . 3 .
  . 3 . 4 . . . . . . 3
  5 . . . 5 . 5 . . 3 .
  . . 1 . . 1 . 2 . . .
  3 . . . 3 . 2 . . . .
  . . . . . 3 . 5 . 3 .
  3 . 5 . 3 . . . 2 . 4
  . . . . . . 3 . . 2 .
  1 . 3 . . 1 . . . . .
  . 2 . . 3 . 3 . . . 2
solution:
  bridges: |
    .     ees .     essww .     .   eesw  .     eww .   ssw
    ss    .   .     .     s     .   .     ee    .   sww .
    .     nee .     nnww  .     .   .     .     .   .   nns
    nnees .   .     .     nesww .   nessw .     .   nsw .
    .     .   s     .     .     s   .     ss    .   .   .
    nss   .   .     .     nss   .   nn    .     .   .   .
    .     .   .     .     .     nes .     nneew .   nww .
    nne   .   nessw .     nnw   .   .     .     ee  .   nsww
    .     .   .     .     .     .   ees   .     .   ww  .
    e     .   nnw   .     .     n   .     .     .   .   .
    .     ee  .     .     eww   .   new   .     .   .   nw
meta:
  difficulty: expert
  effort: 12909
---
format: 1
genre: hashi
id: hashi-expert-2
title: Expert 2
grid: |
  2 . 2 . . 3 . 3 . 2 . .
  . 1 . 2 . . 2 . 4 . . 2
  . . . . . . . . . . . .
  4 . . 3 . 4 . . 4 . . 2
  . 2 . . . . 2 . . . 2 .
  3 . . . . 2 . . . . . 2
  . 3 . 3 . . 3 . 6 . 4 .
  3 . . . . 3 . . . 1 . 3
  . . . . . . 2 . 4 . 2 .
  . 2 . 3 . 3 . . . . . .
  2 . 3 . 2 . 2 . . 1 . 1
  . 2 . 3 . 3 . . 3 . 2 .
solution:
  bridges: |
    es   .   ew  .   .  esw  .   eew .      ww .    .
    .    e   .   sw  .  .    ee  .   esww   .  .    sw
    .    .   .   .   .  .    .   .   .      .  .    .
    ness .   .   nsw .  ness .   .   nssw   .  .    ns
    .    ss  .   .   .  .    ss  .   .      .  ss   .
    nns  .   .   .   .  nn   .   .   .      .  .    ns
    .    nne .   new .  .    nnw .   nneess .  nnww .
    nes  .   .   .   .  ssw  .   .   .      e  .    nsw
    .    .   .   .   .  .    es  .   nnew   .  sw   .
    .    ee  .   eww .  nnw  .   .   .      .  .    .
    ne   .   eew .   ww .    ne  .   .      w  .    n
    .    ee  .   eww .  eew  .   .   eww    .  nw   .
meta:
  difficulty: expert
  effort: 23567
