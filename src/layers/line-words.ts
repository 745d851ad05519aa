import type { Grid } from "../grid/grid.ts";
import { latticeOf, type Segment } from "../grid/place.ts";
import { YES } from "../puzzle/marks.ts";
import { someOf } from "../puzzle/words.ts";

/** Where a line runs, as a player would find it: "r1c1-r1c2", "above r2c3", or "from 0,0 to 1,2". */
function whereabouts(grid: Grid, { on, from, to }: Segment): string {
  const lattice = latticeOf(grid, on);
  const [row, column] = [lattice.row(from), lattice.column(from)];
  const beside = (near: string, far: string, rows: number, columns: number): string =>
    grid.at(row, column) >= 0
      ? `${near} ${grid.name(grid.at(row, column))}`
      : `${far} ${grid.name(grid.at(row - rows, column - columns))}`;
  if (on === "cells") return `${grid.name(from)}-${grid.name(to)}`;
  if (to === lattice.offset(from, 0, 1)) return beside("above", "below", 1, 0);
  if (to === lattice.offset(from, 1, 0)) return beside("left of", "right of", 0, 1);
  return `from ${lattice.name(from)} to ${lattice.name(to)}`;
}

/** "lines run above r1c1 and left of r1c1", "no line joins r1c1-r1c2". `noun` is "line" or its like. */
export function sayLines(grid: Grid, segments: readonly Segment[], value: number, noun: string): string {
  const verb = segments[0].on === "cells" ? "join" : "run";
  const places = segments.map((segment) => whereabouts(grid, segment));
  if (value !== YES) return `no ${noun} ${verb}s ${someOf(places, "or")}`;
  const article = /^[aeiou]/.test(noun) ? "an" : "a";
  return places.length === 1 ? `${article} ${noun} ${verb}s ${places[0]}` : `${noun}s ${verb} ${someOf(places)}`;
}
