import { shading } from "../answers/shading.ts";
import { counted } from "../base/words.ts";
import { emptyCircle, number, numberToken } from "../clues/tokens.ts";
import { groupIndex } from "../grid/graph.ts";
import type { Grid } from "../grid/grid.ts";
import { groupSizes } from "../model/group-sizes.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { Tally } from "../puzzle/marks.ts";
import { neverShaded } from "../rules/shaded-counts.ts";
import { TRUE } from "../sat/literal.ts";

/** For any cell: all the cells of the masses beside it. */
function massesBeside(grid: Grid, isShaded: (cell: number) => boolean): (cell: number) => number[] {
  const masses = grid.groups(isShaded);
  const indexAt = groupIndex(grid.size, masses);
  return (cell) =>
    [...new Set(grid.neighbours(cell).map((next) => indexAt[next]))].flatMap((mass) => masses[mass] ?? []);
}

const massSum: Rule = {
  id: "mass-sum",
  sentence: "A number is the total size of the connected masses of shaded cells that share a side with it.",
  leansOn: ["circles"],
  *check(puzzle, board) {
    const { grid } = puzzle;
    const shaded = board.get(shading);
    const sure = massesBeside(grid, shaded.yes);
    const possible = massesBeside(grid, (cell) => !shaded.no(cell));
    for (const [cell, sum] of puzzle.clues(number)) {
      const found = Tally.between(sure(cell).length, possible(cell).length);
      if (found.allows(sum)) continue;
      const message = `The masses beside the ${sum} at ${grid.name(cell)} add up to ${found.against(sum)}.`;
      yield { at: { cells: [cell, ...sure(cell)] }, message };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const shaded = model.get(shading);
    for (const [cell, sum] of puzzle.clues(number)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The masses beside the ${sum} at ${grid.name(cell)} have ${counted(sum, "cell")} in all.`,
      }));
      // With the circle itself, the masses form one group. A group that gets further than this is too large already.
      const near = grid.within(cell, sum + 1, (other) => !model.isFalse(shaded[other]));
      const member = near.map((other) => (other === cell ? TRUE : shaded[other]));
      groupSizes(model, { graph: grid.restrictedTo(near), member, root: 0, least: sum + 1, most: sum + 1 });
    }
  },
};

export const kurotto: Genre = {
  id: "kurotto",
  name: "Kurotto",
  inventor: "Nikoli",
  grid: [numberToken({ circled: true }), emptyCircle],
  answer: [shading],
  rules: [neverShaded("circles", "circle", [number, emptyCircle]), massSum],
  recipe: { fullness: 0.45 },
  example: `
    grid: |
      . . . . .
      0 . 4 . 3
      5 . . . .
      o . . . 5
      . . . . .`,
};
