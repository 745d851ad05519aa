import { groupBy, range } from "../../../base/lists.ts";
import type { Grid } from "../../../grid/grid.ts";
import { type Count, countOf } from "../../../model/counts.ts";
import type { Model } from "../../../model/model.ts";
import { type Lit, not } from "../../../sat/literal.ts";

/** The cells that a clue's island could take, the clue first, and whether it takes them. */
export interface Island {
  readonly size: number | undefined;
  readonly cells: readonly number[];
  readonly member: readonly Lit[];
}

/**
 * Follows from Nurikabe's rules, if every island has a size: one that keeps off the rim needs enough sea round it.
 *
 * With h rows and w columns, its coast crosses each of h + 1 and w + 1 grid lines twice. A crossing is a step between
 * two sea cells, or a corner at which two islands touch, which serves both ways. By Euler's formula, a connected sea
 * without a 2x2 block has `sea - 1 + inland - corners` steps, and there are no more such corners than inland islands.
 */
export function boundInlandIslands(model: Model, grid: Grid, islands: readonly Island[], sea: number): void {
  const rimCells = grid.points.filter((cell) => grid.onRim(cell)).length;
  const mostInland = sea >= rimCells ? islands.length : islands.length - 1;
  const mostLines = Math.floor((sea - 1 + 2 * mostInland) / 2) - 2;
  const onRim = ({ cells, member }: Island): Lit => model.or(member.filter((_, i) => grid.onRim(cells[i])));
  for (const island of islands) {
    const { size = 0, cells, member } = island;
    if (mostLines > Math.min(size, grid.height + grid.width - 5)) continue;
    const linesTaken = (lineOf: (cell: number) => number): Count => {
      const lines = [...groupBy(cells.keys(), (i) => lineOf(cells[i])).values()];
      const taken = lines.map((line) => model.or(line.map((i) => member[i])));
      return countOf(model, taken);
    };
    const [height, width] = [linesTaken((cell) => grid.row(cell)), linesTaken((cell) => grid.column(cell))];
    const touchesRim = onRim(island);
    for (const rows of range(grid.height).map((i) => i + 1)) {
      model.clause([height.atLeast(rows + 1), width.atLeast(Math.ceil(size / rows))]);
      model.clause([touchesRim, not(height.atLeast(rows)), not(width.atLeast(mostLines - rows + 1))]);
    }
    // Two islands that touch at a corner would split the sea if both got to the rim.
    const around = grid.touching(cells[0]);
    for (const other of islands) if (around.includes(other.cells[0])) model.forbid([touchesRim, onRim(other)]);
  }
}
