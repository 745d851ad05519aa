format: 1
genre: short-yajilin
grid: |
  .  .  .  .  . .  .
  .  1v .  .  . .  .
  .  .  .  .  . .  .
  2> .  .  1< . 2< .
  .  .  .  .  . .  .
  .  .  .  .  . .  .
  .  .  1> .  . .  .
key: [r2, r5]
