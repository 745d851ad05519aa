import { blocked, numberToken } from "../clues/tokens.ts";
import type { Genre } from "../puzzle/genre.ts";
import { partition } from "../rules/partition.ts";
import { bricklayer } from "./bricklayer.ts";
import { bricks, endToEnd } from "./teikari/bricklayer/bricks.ts";

const numberedBricks = bricks(
  "Every region is a brick, one cell wide. Each number in a brick tells its length, and a brick with no number has two cells.",
);

export const bricklayerPlus: Genre = {
  ...bricklayer,
  id: "bricklayer-plus",
  name: "Bricklayer+",
  grid: [blocked, numberToken({ least: 2 })],
  rules: [partition, numberedBricks, endToEnd],
  readings: [
    "A number changes only the length of its brick, which is still one cell wide.",
    "The ban on meeting end to end covers long bricks as well as those of two cells.",
  ],
  recipe: {
    seeds: [
      { tokens: ["#"], share: 0.06 },
      { tokens: ["3", "4", "5"], share: 0.06 },
    ],
    plainRules: [partition, numberedBricks],
  },
  example: `
    grid: |
      . . . # .
      . . . . .
      3 . . . #
      . . # . .
      # . . . .`,
};
