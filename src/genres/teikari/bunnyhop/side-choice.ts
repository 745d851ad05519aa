import { pairs } from "../../../base/lists.ts";
import { blocked } from "../../../clues/tokens.ts";
import { COMPASS, DIRECTIONS, opposite } from "../../../grid/lattice.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";
import { hops } from "./hops.ts";

/** A person tries the sides of one cell in turn, and sees at which of them the line could not go on. */
export const sideChoice: Strategy = {
  of: ruleOf("bunnyhop", "hops"),
  alongside: [ruleOf("bunnyhop", "loop")],
  besides(puzzle, model) {
    if (!model.explaining) return;
    const { grid } = puzzle;
    const { is } = model.get(hops);
    for (const cell of grid.points) {
      if (puzzle.clues(blocked).has(cell) || model.doubtful.has(cell)) continue;
      const lits = DIRECTIONS.map((way) => is(cell, COMPASS[way]));
      model.because(() => ({
        at: { cells: [cell] },
        message: `One side bends into ${grid.name(cell)}, and the line must go on at both its ends.`,
      }));
      model.note(() => ({ kind: "choice", lits }));
      noteDetails(model, {
        breach: (holds) =>
          lits.filter(holds).length > 1
            ? `Two sides bend into ${grid.name(cell)}.`
            : `No side is left to bend into ${grid.name(cell)}.`,
      });
      model.clause(lits);
      for (const both of pairs(lits)) model.forbid(both);
      for (const way of DIRECTIONS) {
        const next = grid.step(cell, way);
        if (next >= 0) model.forbid([lits[way], is(next, COMPASS[opposite(way)])]);
      }
    }
  },
};
