import { regions } from "../answers/regions.ts";
import { shading } from "../answers/shading.ts";
import type { Board } from "../puzzle/board.ts";

// What the generator steers away from. None of it is a rule.

const PRICE_OF_A_SINGLE_CELL = 2;

function sizeFlaws(groups: readonly (readonly number[])[], most: number): number {
  return groups.reduce(
    (sum, { length }) => sum + (length === 1 ? PRICE_OF_A_SINGLE_CELL : Math.max(0, length - most)),
    0,
  );
}

/** Regions of one cell, and those of more than `most`. */
export const oddRegions =
  (most: number) =>
  (solution: Board): number =>
    sizeFlaws(
      solution.get(regions).all.map(({ cells }) => cells),
      most,
    );

/** Likewise for groups of shaded, or of unshaded, cells. */
export const oddGroups =
  (shaded: boolean, most: number) =>
  (solution: Board): number => {
    const { grid, yes } = solution.get(shading);
    return sizeFlaws(
      grid.groups((cell) => yes(cell) === shaded),
      most,
    );
  };
