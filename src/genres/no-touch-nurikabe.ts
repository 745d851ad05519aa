import { shading } from "../answers/shading.ts";
import { number } from "../clues/tokens.ts";
import { groupIndex } from "../grid/graph.ts";
import type { Grid } from "../grid/grid.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { oddGroups } from "../rules/appeal.ts";
import { not } from "../sat/literal.ts";
import { nurikabe } from "./nurikabe.ts";

/** Every two cells that touch at a corner, followed by the other two cells at that corner. */
const diagonals = (grid: Grid): number[][] =>
  grid.blocks().flatMap(([a, b, c, d]) => [
    [a, c, b, d],
    [b, d, a, c],
  ]);

const noTouch: Rule = {
  id: "no-touch",
  sentence: "Two different islands do not even touch at a corner.",
  leansOn: ["connected"],
  *check({ grid }, board) {
    const shaded = board.get(shading);
    const rooms = grid.groups((cell) => !shaded.yes(cell));
    const roomAt = groupIndex(grid.size, rooms);
    for (const [a, b] of diagonals(grid)) {
      if (!shaded.no(a) || !shaded.no(b) || roomAt[a] === roomAt[b]) continue;
      yield { at: { cells: [a, b] }, message: `The islands at ${grid.name(a)} and ${grid.name(b)} touch at a corner.` };
    }
  },
  encode({ grid }, model) {
    const shaded = model.get(shading);
    for (const [a, b, c, d] of diagonals(grid)) {
      model.because(() => ({
        at: { cells: [a, b, c, d] },
        message: `Were ${grid.name(a)} and ${grid.name(b)} the only unshaded cells at their corner, two islands would touch or one would split the shaded cells.`,
      }));
      model.clause([shaded[a], shaded[b], not(shaded[c]), not(shaded[d])]);
    }
  },
};

export const noTouchNurikabe: Genre = {
  ...nurikabe,
  id: "no-touch-nurikabe",
  name: "No-Touch Nurikabe",
  inventor: "Ivan Koswara",
  rules: [...nurikabe.rules, noTouch],
  recipe: {
    seeds: [{ tokens: ["?"], share: 0.1, becomes: [number], alwaysReplaced: true }],
    fullness: 0.55,
    flaws: oddGroups(false, 8),
    plainRules: nurikabe.rules,
  },
  example: `
    grid: |
      1 . . . 2
      . . 2 . .
      2 . . . .
      . . . . 2
      . . 1 . .`,
};
