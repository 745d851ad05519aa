import { walls } from "../clues/edge-clues.ts";
import { number, unknownNumber } from "../clues/tokens.ts";
import type { Genre } from "../puzzle/genre.ts";
import { oddRegions } from "../rules/appeal.ts";
import { givenBorders, walledRegions } from "../rules/given-borders.ts";
import { partition } from "../rules/partition.ts";
import { equalSizesApart, numberIsSize, sizeLabels } from "../rules/region-sizes.ts";

/** Only the speed depends on how many sizes are listed. */
const labels = sizeLabels((puzzle) => Math.min(12, Math.max(4, ...puzzle.clues(number).values())));

export const fillomino: Genre = {
  id: "fillomino",
  name: "Fillomino",
  inventor: "Nikoli",
  grid: [number, unknownNumber],
  keys: [walls],
  answer: [walledRegions],
  rules: [partition, numberIsSize(labels), equalSizesApart(labels), givenBorders],
  recipe: { readOff: [number], fullness: 0.52, flaws: oddRegions(8) },
  example: `
    grid: |
      . . 2 .
      4 . . .
      . 3 . 4
      2 4 . .`,
};
