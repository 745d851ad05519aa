// Where the operations on groups and stretches take place. It holds no logic of either interpreter.

import { Graph } from "../grid/graph.ts";
import type { Grid } from "../grid/grid.ts";
import { cellsAtSides, pairsOf, perGrid, sidesAcross } from "./grid-tables.ts";
import type { Grouping, Term } from "./term.ts";

const cornerGraph = perGrid(
  (grid) =>
    new Graph(
      grid.size,
      pairsOf(grid, (cell) => grid.touching(cell)),
    ),
);

export const graphOf = (grid: Grid, on: Grouping["on"]): Graph =>
  on === "cells" ? grid : on === "dots" ? grid.dots : cornerGraph(grid);

/** The side of a cell that an edge of a grouping's graph runs along or crosses. */
export const sideOf = (grid: Grid, { on }: Grouping, edge: number): number =>
  on === "dots" ? edge : sidesAcross(grid)[edge];

/** For each item of the list that `stretches` cuts up: the index of the one that it follows, or -1. */
export function predecessors(grid: Grid, { args: [line] }: Term, items: readonly unknown[]): number[] {
  if (!line.lookup?.isRing) return items.map((_, i) => i - 1);
  const isOfCells = line.type === "cell[]";
  const cellsAt = (side: number): readonly number[] => cellsAtSides(grid)[side];
  const meet = (a: number, b: number): boolean =>
    isOfCells ? grid.edgeBetween(a, b) >= 0 : cellsAt(a).some((cell) => cellsAt(b).includes(cell));
  return items.map((item, i) => {
    const before = i === 0 && items.length === 8 ? 7 : i - 1;
    return before >= 0 && meet(Number(item), Number(items[before])) ? before : -1;
  });
}

/** Tells hidden numbers apart. */
export const unknownKey = ({ unknown }: Term, key: unknown): string => `${unknown} ${key}`;
