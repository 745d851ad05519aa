import { oriented } from "../../grid/shape-tests.ts";
import { atMost } from "../../model/counts.ts";
import { atLeastPerRegion } from "../../model/region-counts.ts";
import { FALSE, type Lit, not } from "../../sat/literal.ts";
import type { Pieces } from "./pieces.ts";
import type { Consequence } from "./property.ts";

/** The choices grow with the square of the cells. Beyond this, regions are judged only when they are finished. */
const MOST_CELLS = 400;

/** That a cell's region is its own image under the motion that takes the cell to `image`. */
interface Choice {
  readonly image: number;
  readonly chosen: Lit;
}

/** A region is its own image in one of some orientations, so its cells agree on a centre or an axis. */
export function mapsToItself(orientations: readonly number[]): Consequence {
  return (pieces, bound) => {
    const { model, division } = pieces;
    const { grid } = pieces.puzzle;
    if (grid.size > MOST_CELLS) return;
    const byOrientation = orientations.map((orientation) => chooseMotions(pieces, orientation));
    const choices = grid.points.map((cell) => byOrientation.flatMap((byCell) => byCell[cell]));
    for (const cell of grid.points) model.clause([not(bound[cell]), ...choices[cell].map(({ chosen }) => chosen)]);
    // A region could still be the image of a distant twin, unless it reaches the row and column of its centre.
    for (const line of [(cell: number) => grid.row(cell), (cell: number) => grid.column(cell)]) {
      const marked = grid.points.map((cell) =>
        model.or(choices[cell].filter(({ image }) => Math.abs(line(image) - line(cell)) <= 1).map((c) => c.chosen)),
      );
      atLeastPerRegion(model, division, { bound, marked }, 1);
    }
  };
}

function chooseMotions(
  { puzzle: { grid }, model, division: { joined }, sizes: { bySize, unlisted } }: Pieces,
  orientation: number,
): Choice[][] {
  const kinds = [...bySize, [grid.size, unlisted] as const];
  const turned = (from: number, to: number): [number, number] =>
    oriented(orientation, grid.row(to) - grid.row(from), grid.column(to) - grid.column(from));
  const chosen = grid.points.map(() => grid.points.map(() => FALSE));
  for (const cell of grid.points) {
    for (const image of grid.points) {
      model.tick();
      const [rows, columns] = [grid.row(image) - grid.row(cell), grid.column(image) - grid.column(cell)];
      if (!comesBack(orientation, rows, columns)) continue;
      const sizes = kinds
        .filter(([size]) => size > Math.abs(rows) + Math.abs(columns))
        .map(([, label]) => label)
        .filter((label) => !model.isFalse(label[cell]) && !model.isFalse(label[image]));
      if (sizes.length === 0) continue;
      chosen[cell][image] = model.bool();
      for (const end of [cell, image]) model.clause([not(chosen[cell][image]), ...sizes.map((label) => label[end])]);
    }
  }
  return grid.points.map((cell) => {
    const choices = chosen[cell].map((lit, image) => ({ image, chosen: lit })).filter((c) => c.chosen !== FALSE);
    for (const { image, chosen: lit } of choices) {
      model.implies(lit, chosen[image][grid.offset(image, ...turned(cell, image))] ?? FALSE);
      for (const next of grid.neighbours(cell)) {
        const nextImage = grid.offset(image, ...turned(cell, next));
        const join = joined[grid.edgeBetween(cell, next)];
        model.clause([not(lit), not(join), chosen[next][nextImage] ?? FALSE]);
        if (nextImage >= 0) model.clause([not(lit), not(join), joined[grid.edgeBetween(image, nextImage)]]);
      }
    }
    atMost(model, chosen[cell], 1);
    return choices;
  });
}

/** Whether a motion that moves some cell by this step is a turn or a mirroring, and not a glide. */
function comesBack(orientation: number, rows: number, columns: number): boolean {
  let [row, column] = [0, 0];
  for (let i = 0; i < 4; i++) {
    const [down, right] = oriented(orientation, row, column);
    [row, column] = [down + rows, right + columns];
  }
  return row === 0 && column === 0;
}
