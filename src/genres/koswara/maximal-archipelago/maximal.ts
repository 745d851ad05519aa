import { shading } from "../../../answers/shading.ts";
import type { Grid } from "../../../grid/grid.ts";
import { atLeast } from "../../../model/counts.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Rule } from "../../../puzzle/genre.ts";
import { type Lit, not } from "../../../sat/literal.ts";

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

function sayNeed(name: string, isBare: boolean, isBroken: boolean): string | undefined {
  if (isBroken) return `${name} could still be shaded.`;
  return isBare ? `${name} has no shaded cell beside it, so shading it must split the unshaded cells.` : undefined;
}

/** A plain solve waits for a full board, but a hint should see a way round as soon as it is there. */
function watchWaysRound(model: Encoding, grid: Grid, cell: number, bare: Lit): void {
  const white = model.get(shading).map(not);
  const watch = model.propagator({
    costly: true,
    propagate(search) {
      const { values } = search.trail;
      const way = values[bare] > 0 && wayRound(grid, cell, (other) => values[white[other]] > 0);
      if (way) search.fail([bare, ...new Set(way.map((other) => white[other]))]);
    },
  });
  for (const lit of [bare, ...white]) watch(lit, 0);
}

export const maximal: Rule = {
  id: "maximal",
  lasts: true,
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
        message: `No cell may be left free to shade, so ${grid.name(cell)} or a neighbour is shaded, unless shading it would split the unshaded cells.`,
      }));
      const neighbours = grid.neighbours(cell);
      const near = [cell, ...neighbours].map((other) => shaded[other]);
      const corners = grid.touching(cell).filter((other) => !neighbours.includes(other));
      const bare = not(model.or(near));
      // A way round starts at the corners: the rim counts as one obstacle, and it takes two to bar it.
      const obstacles = corners.map((corner) => shaded[corner]);
      if (corners.length > 0) model.when(bare, () => atLeast(model, obstacles, grid.onRim(cell) ? 1 : 2));
      model.note(() => ({ kind: "detail", say: (holds, isBroken) => sayNeed(grid.name(cell), holds(bare), isBroken) }));
      if (model.explaining) watchWaysRound(model, grid, cell, bare);
      model.lazily((holds) => {
        const way = holds(bare) && wayRound(grid, cell, (other) => !holds(shaded[other]));
        if (way) model.clause([not(bare), ...way.map((other) => shaded[other])]);
      });
    }
  },
};
