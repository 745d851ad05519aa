genre: short-yajilin
title: A first puzzle
grid: |
  .  .  .  .  .  .  .  .
  .  .  .  .  .  1v .  #
  .  .  .  .  .  .  .  .
  .  .  1^ .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  #  .  .  #  #  .
  .  .  .  .  .  .  .  .
  .  #  .  .  .  .  .  .
