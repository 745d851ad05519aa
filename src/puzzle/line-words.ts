import { groupBy } from "../base/lists.ts";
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

/** Links between cells as chains such as "r1c1-r1c2-r2c2". */
export function chainsOf(grid: Grid, segments: readonly Segment[]): string[] {
  const chains = segments.map(({ from, to }) => [from, to]);
  const meets = (cell: number): boolean => segments.filter(({ from, to }) => from === cell || to === cell).length === 2;
  for (const cell of new Set(chains.flat().filter(meets))) {
    const [one, other] = chains.filter((chain) => chain[0] === cell || chain.at(-1) === cell);
    if (!other) continue;
    if (one[0] === cell) one.reverse();
    one.push(...(other[0] === cell ? other : other.toReversed()).slice(1));
    chains.splice(chains.indexOf(other), 1);
  }
  return chains.map((chain) => chain.map((cell) => grid.name(cell)).join("-"));
}

/** Lines along sides, with each preposition once: "above r1c1 and r1c2". */
function bySide(places: readonly string[], conjunction: string): string {
  const groups = [
    ...groupBy(places, (place) => /^(?:above|below|left of|right of)(?= r\d+c\d+$)/.exec(place)?.[0] ?? place),
  ];
  const parts = groups.map(([side, own]) =>
    own[0] === side
      ? side
      : `${side} ${listed(
          own.map((place) => place.slice(side.length + 1)),
          conjunction,
        )}`,
  );
  return groups.some(([, own]) => own.length > 1) ? parts.join(`, ${conjunction} `) : listed(parts, conjunction);
}

/** "lines run above r1c1 and left of r1c1", "no line joins r1c1-r1c2". `noun` is "line" or its like. */
export function sayLines(grid: Grid, segments: readonly Segment[], value: number, noun: string): string {
  const places = segments.map((segment) => whereabouts(grid, segment));
  const isAcross = segments[0].on === "cells";
  if (value !== YES) return `no ${noun} ${isAcross ? `joins ${listed(places, "or")}` : `runs ${bySide(places, "or")}`}`;
  const chains = isAcross ? chainsOf(grid, segments) : places;
  const [verb, where] = isAcross ? ["join", listed(chains)] : ["run", bySide(places, "and")];
  return chains.length === 1
    ? `${/^([aeiou]|[AEFHILMNORSX]-)/.test(noun) ? "an" : "a"} ${noun} ${verb}s ${where}`
    : `${noun}s ${verb} ${where}`;
}
