import { listed } from "../base/words.ts";
import type { Grid } from "../grid/grid.ts";
import type { Lattice } from "../grid/lattice.ts";
import { latticeOf, type Segment } from "../grid/place.ts";
import type { Polygon } from "../grid/plane.ts";
import { YES } from "./marks.ts";

// A board numbers only its rows and columns of cells, so sentences find dots and lines by the cells beside them.

/** "r2c3", or for a dot "the top left corner of r2c3". */
export function sayPoint(lattice: Lattice, point: number): string {
  if (lattice.kind === "cells") return lattice.name(point);
  const [row, column] = [lattice.row(point), lattice.column(point)];
  const [isLow, isRight] = [row === lattice.height - 1, column === lattice.width - 1];
  const cell = `r${isLow ? row : row + 1}c${isRight ? column : column + 1}`;
  return `the ${isLow ? "bottom" : "top"} ${isRight ? "right" : "left"} corner of ${cell}`;
}

/** Where a line runs: "r1c1-r1c2", "above r2c3", "along the rising diagonal of r2c3", or from one dot to another. */
export function whereabouts(grid: Grid, { on, from, to }: Segment): string {
  if (on === "cells") return `${grid.name(from)}-${grid.name(to)}`;
  const lattice = latticeOf(grid, on);
  const [first, last] = [Math.min(from, to), Math.max(from, to)];
  const cellAt = (rows: number, columns: number): number =>
    grid.at(lattice.row(first) + rows, lattice.column(first) + columns);
  const beside = (near: string, far: string, other: number): string =>
    cellAt(0, 0) >= 0 ? `${near} ${grid.name(cellAt(0, 0))}` : `${far} ${grid.name(other)}`;
  if (last === lattice.offset(first, 0, 1)) return beside("above", "below", cellAt(-1, 0));
  if (last === lattice.offset(first, 1, 0)) return beside("left of", "right of", cellAt(0, -1));
  if (last === lattice.offset(first, 1, 1)) return `along the falling diagonal of ${grid.name(cellAt(0, 0))}`;
  if (last === lattice.offset(first, 1, -1)) return `along the rising diagonal of ${grid.name(cellAt(0, -1))}`;
  return `from ${sayPoint(lattice, first)} to ${sayPoint(lattice, last)}`;
}

/** The name of the cell in the middle of a polygon. */
export function sayMiddle(grid: Grid, polygon: Polygon): string {
  const mean = (part: (dot: number) => number): number =>
    Math.floor(polygon.reduce((sum, dot) => sum + part(dot), 0) / polygon.length);
  return grid.name(
    grid.at(
      mean((dot) => grid.dots.row(dot)),
      mean((dot) => grid.dots.column(dot)),
    ),
  );
}

/** "lines run above r1c1 and left of r1c1", "no line joins r1c1-r1c2". `noun` is "line" or its like. */
export function sayLines(grid: Grid, segments: readonly Segment[], value: number, noun: string): string {
  const verb = segments[0].on === "cells" ? "join" : "run";
  const places = segments.map((segment) => whereabouts(grid, segment));
  if (value !== YES) return `no ${noun} ${verb}s ${listed(places, "or")}`;
  const article = /^[aeiou]/.test(noun) ? "an" : "a";
  return places.length === 1 ? `${article} ${noun} ${verb}s ${places[0]}` : `${noun}s ${verb} ${listed(places)}`;
}
