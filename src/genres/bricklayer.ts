import { regions } from "../answers/regions.ts";
import { blocked } from "../clues/tokens.ts";
import type { Genre } from "../puzzle/genre.ts";
import { partition } from "../rules/partition.ts";
import { bricks, endToEnd } from "./teikari/bricklayer/bricks.ts";

const dominoes = bricks("Every region is a brick of two cells.");

export const bricklayer: Genre = {
  id: "bricklayer",
  name: "Bricklayer",
  inventor: "Arvi Teikari",
  grid: [blocked],
  answer: [regions],
  rules: [partition, dominoes, endToEnd],
  recipe: { seeds: [{ tokens: ["#"], share: 0.12 }], plainRules: [partition, dominoes] },
  example: `
    grid: |
      . . # . . #
      . . . # # #
      . # . . . .
      . . . . . .
      . . . . . .`,
};
