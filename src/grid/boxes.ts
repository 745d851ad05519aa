import { groupBy, range } from "../base/lists.ts";
import type { Grid } from "./grid.ts";

/** Sudoku's boxes: the squarest blocks with as many cells as a row, wider than tall. The bottom rim may cut some short. */
export function tiledWithBoxes(grid: Grid): number[][] {
  const height = range(Math.floor(Math.sqrt(grid.width)) + 1).findLast((side) => grid.width % side === 0) ?? 1;
  const cornerOf = (cell: number): number =>
    grid.offset(cell, -(grid.row(cell) % height), -(grid.column(cell) % (grid.width / height)));
  return [...groupBy(grid.points, cornerOf).values()];
}

export const boxesOf = (grid: Grid): number[][] => tiledWithBoxes(grid).filter(({ length }) => length === grid.width);
