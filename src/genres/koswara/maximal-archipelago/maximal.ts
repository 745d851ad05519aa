import { shading } from "../../../answers/shading.ts";
import type { Grid } from "../../../grid/grid.ts";
import { atLeast } from "../../../model/counts.ts";
import type { Rule } from "../../../puzzle/genre.ts";
import { not } from "../../../sat/literal.ts";

/** White cells that join all the neighbours of `cell` without it, or undefined if it alone holds them together. */
function wayRound(grid: Grid, cell: number, isWhite: (cell: number) => boolean): number[] | undefined {
  const [first, ...others] = grid.neighbours(cell);
  const cells: number[] = [];
  for (const other of others) {
    const path = grid.path(first, other, (next) => next !== cell && isWhite(next));
    if (!path) return undefined;
    cells.push(...path);
  }
  return cells;
}

export const maximal: Rule = {
  id: "maximal",
  sentence:
    "No further cell could be shaded, crosses and numbers aside: every unshaded cell lies next to a shaded one, or would split the unshaded cells if it were shaded.",
  *check({ grid }, board) {
    const { no: isWhite } = board.get(shading);
    for (const cell of grid.points.filter(isWhite)) {
      const neighbours = grid.neighbours(cell);
      if (!neighbours.every(isWhite)) continue;
      const groups = grid.groups((other) => other !== cell && isWhite(other));
      if (groups.filter((group) => neighbours.some((neighbour) => group.includes(neighbour))).length > 1) continue;
      yield { at: { cells: [cell] }, message: `${grid.name(cell)} could still be shaded.` };
    }
  },
  encode({ grid }, model) {
    const shaded = model.get(shading);
    for (const cell of grid.points) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `${grid.name(cell)} is shaded, lies next to a shaded cell, or alone holds the unshaded cells together.`,
      }));
      const neighbours = grid.neighbours(cell);
      const near = [cell, ...neighbours].map((other) => shaded[other]);
      const corners = grid.touching(cell).filter((other) => !neighbours.includes(other));
      const bare = not(model.or(near));
      // A way round starts at the corners: the rim counts as one obstacle, and it takes two to bar it.
      const obstacles = corners.map((corner) => shaded[corner]);
      if (corners.length > 0) model.when(bare, () => atLeast(model, obstacles, grid.onRim(cell) ? 1 : 2));
      model.lazily((holds) => {
        const way = holds(bare) && wayRound(grid, cell, (other) => !holds(shaded[other]));
        if (way) model.clause([not(bare), ...way.map((other) => shaded[other])]);
      });
    }
  },
};
