format: 1
genre: hashi
id: hashi-example
title: Example
grid: |
  2 . 3 . 4
  . . . . .
  6 . 7 . 5
  . . . . .
  3 . 3 . 1
solution:
  bridges: |
    ss     . ees     . ssww
    .      . .       . .
    nneess . neessww . nnsww
    .      . .       . .
    nne    . nnw     . n
meta:
  difficulty: easy
  effort: 127
---
format: 1
genre: hashi
id: hashi-easy-1
title: Easy 1
grid: |
  4 . 6 . . 2 . 1
  . . . . . . . .
  . . . . 4 . . 4
  5 . 3 . . . 2 .
  . 2 . . 5 . . 2
  . . 1 . . . 4 .
  . 1 . . . . . 1
  3 . 3 . 5 . 4 .
solution:
  bridges: |
    eess  .  eessww . .     ww .    s
    .     .  .      . .     .  .    .
    .     .  .      . eess  .  .    nsww
    nness .  nnw    . .     .  ss   .
    .     es .      . nnssw .  .    ns
    .     .  s      . .     .  nnss .
    .     n  .      . .     .  .    n
    nne   .  new    . nneew .  nnww .
meta:
  difficulty: easy
  effort: 547
---
format: 1
genre: hashi
id: hashi-easy-2
title: Easy 2
grid: |
  . 2 . . 5 . 4 . 2
  . . . . . 2 . . .
  3 . 3 . 6 . 6 . 4
  . . . . . 3 . . .
  . 3 . . 3 . . . .
  3 . 1 . . . 2 . .
  . 2 . 2 . 4 . . 4
  . . . . . . . . .
  2 . 3 . . . 2 . 3
solution:
  bridges: |
    .   ee  .   .  essww  .    essw   . sw
    .   .   .   .  .      ss   .      . .
    ess .   eew .  nnssww .    nneess . nsww
    .   .   .   .  .      nns  .      . .
    .   ess .   .  nnw    .    .      . .
    nns .   s   .  .      .    nn     . .
    .   nn  .   ee .      neww .      . nssw
    .   .   .   .  .      .    .      . .
    ne  .   new .  .      .    ew     . nnw
meta:
  difficulty: easy
  effort: 1124
---
format: 1
genre: hashi
id: hashi-medium-1
title: Medium 1
grid: |
  4 . 4 . . 5 . . 3
  . 2 . . 1 . . . .
  4 . 2 . . 5 . 1 .
  . 5 . . 2 . 1 . 4
  . . . . . . . . .
  3 . 3 . . 3 . 2 .
  . 4 . . 3 . 2 . .
  1 . 2 . . . . . 2
  . 4 . . 4 . . 2 .
solution:
  bridges: |
    eess .     eeww . .    eesww .  .  sww
    .    es    .    . w    .     .  .  .
    nnss .     ee   . .    nesww .  w  .
    .    neess .    . ww   .     e  .  nssw
    .    .     .    . .    .     .  .  .
    nns  .     ess  . .    new   .  sw .
    .    nnss  .    . ees  .     ww .  .
    n    .     nn   . .    .     .  .  nn
    .    nnee  .    . neww .     .  nw .
meta:
  difficulty: medium
  effort: 2480
---
format: 1
genre: hashi
id: hashi-medium-2
title: Medium 2
grid: |
  3 . . . 5 . 4 . 1 .
  . 2 . 2 . . . 1 . 2
  2 . . . . . 3 . 3 .
  . . . 1 . . . . . .
  . 3 . . 6 . . 3 . .
  3 . . . . . 2 . . 2
  . 4 . 1 . . . 2 . .
  . . 2 . 4 . 3 . 2 .
  2 . . . . 2 . 4 . 2
  . 3 . 3 . . 3 . 1 .
solution:
  bridges: |
    ees .    .  .   essww  .  essw .    w   .
    .   es   .  sw  .      .  .    e    .   sw
    ns  .    .  .   .      .  nne  .    ssw .
    .   .    .  n   .      .  .    .    .   .
    .   nes  .  .   nneesw .  .    sww  .   .
    nss .    .  .   .      .  ss   .    .   ns
    .   ness .  w   .      .  .    ns   .   .
    .   .    ee .   neww   .  nnw  .    nn  .
    nn  .    .  .   .      ee .    neww .   nw
    .   nne  .  eew .      .  eww  .    w   .
meta:
  difficulty: medium
  effort: 3400
---
format: 1
genre: hashi
id: hashi-hard-1
title: Hard 1
grid: |
  . . . . . 2 . 4 . 4
  4 . 5 . 4 . 4 . 3 .
  . . . . . . . . . .
  5 . 5 . . 1 . . . 3
  . 1 . . 1 . . . 2 .
  3 . 4 . . 2 . . . .
  . 2 . . 2 . 5 . . 4
  2 . 1 . . 2 . . . .
  . 2 . . 2 . 1 . . 1
  2 . 3 . . 5 . . 1 .
solution:
  bridges: |
    .     .  .     . .    ee    .     eeww .   ssww
    eess  .  essww . eesw .     esww  .    ssw .
    .     .  .     . .    .     .     .    .   .
    nness .  nnssw . .    s     .     .    .   nns
    .     s  .     . n    .     .     .    nn  .
    nns   .  nnes  . .    nw    .     .    .   .
    .     ns .     . es   .     neesw .    .   nsww
    ns    .  n     . .    ss    .     .    .   .
    .     ne .     . nw   .     n     .    .   n
    ne    .  eew   . .    nneww .     .    w   .
meta:
  difficulty: hard
  effort: 3919
---
format: 1
genre: hashi
id: hashi-hard-2
title: Hard 2
grid: |
  3 . . . 2 . . . 1 . .
  . 2 . 3 . 3 . 4 . . 4
  6 . . . 4 . 3 . . 1 .
  . 1 . 3 . 4 . . 3 . .
  5 . 3 . . . . 1 . . 4
  . 3 . 4 . . 2 . . . .
  3 . 1 . . 3 . . 5 . 4
  . 4 . 4 . . 3 . . . .
  . . . . . . . . . . 2
  . 1 . . 2 . 4 . . . .
  3 . . 3 . . . . 3 . 2
solution:
  bridges: |
    ess    .    .   .    ew   .    .    .    w     . .
    .      ee   .   eww  .    eew  .    eeww .     . ssww
    nneess .    .   .    eeww .    eww  .    .     w .
    .      e    .   eew  .    eeww .    .    sww   . .
    nnees  .    eww .    .    .    .    w    .     . nnss
    .      ees  .   eeww .    .    ww   .    .     . .
    nss    .    e   .    .    eew  .    .    nesww . nnsw
    .      nees .   esww .    .    ssw  .    .     . .
    .      .    .   .    .    .    .    .    .     . ns
    .      n    .   .    ee   .    nnww .    .     . .
    nne    .    .   new  .    .    .    .    new   . nw
meta:
  difficulty: hard
  effort: 2150
---
format: 1
genre: hashi
id: hashi-expert-1
title: Expert 1
grid: |
  2 . 3 . 3 . 2 . 2 . 3
  . . . 2 . 4 . 4 . 1 .
  3 . 4 . 4 . 2 . . . .
  . . . 2 . 3 . 5 . . 2
  3 . . . . . . . . . .
  . . 2 . 3 . . 6 . 2 .
  . . . . . . . . 2 . 4
  4 . . 4 . 4 . 6 . 2 .
  . . 2 . . . 1 . 5 . 5
  . . . 2 . 2 . . . . .
  2 . 4 . 4 . . . 5 . 3
solution:
  bridges: |
    es   . esw  .    eew  .    ww .      ee    .  sww
    .    . .    ee   .    eeww .  ssww   .     s  .
    nss  . nees .    eeww .    ww .      .     .  .
    .    . .    ee   .    eww  .  nnssw  .     .  ns
    nns  . .    .    .    .    .  .      .     .  .
    .    . ne   .    esw  .    .  nnessw .     nw .
    .    . .    .    .    .    .  .      ee    .  nsww
    nees . .    ssww .    eess .  nneeww .     ww .
    .    . ss   .    .    .    e  .      eessw .  nssww
    .    . .    nn   .    nn   .  .      .     .  .
    ne   . nnew .    neew .    .  .      nneww .  nnw
meta:
  difficulty: expert
  effort: 12936
---
format: 1
genre: hashi
id: hashi-expert-2
title: Expert 2
grid: |
  2 . 2 . . 4 . 3 . . . 2
  . . . . . . 1 . . 2 . .
  4 . 4 . 2 . . . . . . .
  . . . 2 . 3 . 3 . 6 . 4
  4 . . . 3 . 3 . 2 . . .
  . . . 1 . 1 . . . . . .
  3 . 2 . 3 . . 2 . 4 . 3
  . . . . . . 2 . 3 . . .
  . . . 2 . 5 . 3 . 2 . 2
  4 . 3 . 2 . 1 . 4 . 3 .
  . . . 2 . 3 . 1 . . . 1
  4 . 4 . 3 . 3 . 4 . 2 .
solution:
  bridges: |
    es   . ew   .  .   essw  .   esw .    .      .   sw
    .    . .    .  .   .     s   .   .    ss     .   .
    ness . eesw .  ww  .     .   .   .    .      .   .
    .    . .    es .   nnw   .   nss .    nneess .   nsww
    nnss . .    .  ess .     nsw .   ss   .      .   .
    .    . .    n  .   s     .   .   .    .      .   .
    nns  . ne   .  nnw .     .   nn  .    nnes   .   nsw
    .    . .    .  .   .     ne  .   nnw  .      .   .
    .    . .    ee .   nesww .   esw .    nw     .   ns
    ness . eew  .  ww  .     s   .   eess .      sww .
    .    . .    ee .   nww   .   n   .    .      .   n
    nnee . eeww .  eww .     new .   nnew .      nw  .
meta:
  difficulty: expert
  effort: 18958
