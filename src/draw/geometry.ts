import type { Grid, Side } from "../grid/grid.ts";
import type { PointKind } from "../grid/lattice.ts";
import { latticeOf, type Place, type Segment } from "../grid/place.ts";
import { CELL, type Point } from "./scene.ts";

// Positions on a drawn grid, whose top left corner is [0, 0].

/** By direction. */
export const HEADINGS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function pointAt(grid: Grid, on: PointKind, point: number): Point {
  const [lattice, half] = [latticeOf(grid, on), on === "cells" ? 0.5 : 0];
  return [CELL * (lattice.column(point) + half), CELL * (lattice.row(point) + half)];
}

export const centreOf = (grid: Grid, cell: number): Point => pointAt(grid, "cells", cell);

export const endsOf = (grid: Grid, { on, from, to }: Segment): [Point, Point] => [
  pointAt(grid, on, from),
  pointAt(grid, on, to),
];

export const midway = ([from, to]: readonly Point[]): Point => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

export function headingOf([from, to]: readonly Point[]): Point {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** The middle of the place for a clue outside the grid. */
export function outsideAt(grid: Grid, side: Side, index: number): Point {
  const along = CELL * (index + 0.5);
  if (side === "top" || side === "bottom") return [along, CELL * (side === "top" ? -0.5 : grid.height + 0.5)];
  return [CELL * (side === "left" ? -0.5 : grid.width + 0.5), along];
}

/** The middle of a clue outside the grid, by a name such as `top:3`. */
export function outsideNamed(grid: Grid, name: string): Point {
  const [side, number] = name.split(":");
  return outsideAt(grid, side as Side, Number(number) - 1);
}

/** The middles of a place's cells and clues, its dots, and the ends of its edges. */
export const pointsOf = (grid: Grid, { cells = [], dots = [], edges = [], clues = [] }: Place): Point[] => [
  ...cells.map((cell) => centreOf(grid, cell)),
  ...dots.map((dot) => pointAt(grid, "dots", dot)),
  ...edges.flatMap((edge) => endsOf(grid, edge)),
  ...clues.map((name) => outsideNamed(grid, name)),
];
