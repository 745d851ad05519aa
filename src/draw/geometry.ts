import type { Grid, Side } from "../grid/grid.ts";
import type { PointKind } from "../grid/lattice.ts";
import { latticeOf, type Place, type Segment } from "../grid/place.ts";
import type { Figure } from "../puzzle/figure.ts";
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

/** From one item of a list outside the grid to the next. */
export const LIST_PITCH = 0.65 * CELL;

/** The middle of the place for a clue outside the grid, or of an item further out. */
export function outsideAt(grid: Grid, side: Side, index: number, depth = 0): Point {
  const [along, away] = [CELL * (index + 0.5), CELL / 2 + depth * LIST_PITCH];
  if (side === "top" || side === "bottom") return [along, side === "top" ? -away : CELL * grid.height + away];
  return [side === "left" ? -away : CELL * grid.width + away, along];
}

/** How many places beyond one side of the grid the figures take up. */
export function placesBeyond(grid: Grid, figures: readonly Figure[], side: Side): number {
  const depthOf = (figure: Figure): number => {
    if (figure.shape === "outside") return figure.side === side ? 1 + (figure.depth ?? 0) : 0;
    if (figure.shape !== "pair") return 0;
    const [row, column] = figure.spot;
    return Number(
      { top: row <= 0, bottom: row >= 2 * grid.height, left: column <= 0, right: column >= 2 * grid.width }[side],
    );
  };
  return figures.reduce((most, figure) => Math.max(most, depthOf(figure)), 0);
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
