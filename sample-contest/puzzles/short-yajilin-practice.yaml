format: 1
genre: short-yajilin
grid: |
  0< .  .  .  0< .  .
  .  .  1v .  .  .  .
  .  0< .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .  0< .  0< .
  .  .  .  .  .  .  .
  .  .  1^ .  .  .  0<
key: [r4, c4]
