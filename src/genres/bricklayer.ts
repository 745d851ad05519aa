import { regions } from "../layers/regions.ts";
import { blocked } from "../layers/tokens.ts";
import type { Genre } from "../puzzle/genre.ts";
import { bricks, endToEnd } from "../rules/bricks.ts";
import { partition } from "../rules/partition.ts";

export const bricklayer: Genre = {
  id: "bricklayer",
  name: "Bricklayer",
  inventor: "Arvi Teikari",
  grid: [blocked],
  answer: [regions],
  rules: [partition, bricks("Every region is a brick of two cells."), endToEnd],
  example: `
    grid: |
      . . # . . #
      . . . # # #
      . # . . . .
      . . . . . .
      . . . . . .`,
};
