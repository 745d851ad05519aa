import { dotLines } from "../../../answers/lines.ts";
import { markedPieces } from "../../../clues/areas.ts";
import { countOf, exactly } from "../../../model/counts.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { ruleOf } from "../../patterns.ts";

const pieces = markedPieces("pieces", 4);
const COUNTS = [0, 1, 2, 3];

/** Four cells with different counts below 4 take each count once. */
export const eachCountOnce: Strategy = {
  of: ruleOf("tetromino-slitherlink", "tetromino"),
  suits: (puzzle) =>
    puzzle.genre.keys?.some(({ keys, editing }) => keys[0] === "pieces" && editing?.kind === "pieces") === true &&
    puzzle.get(pieces).all.every(({ length }) => length === COUNTS.length),
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { drawn } = model.get(dotLines);
    for (const cells of puzzle.get(pieces).all) {
      model.because(() => ({
        at: { cells },
        message: `The cells of the piece at ${grid.name(cells[0])} have 0, 1, 2 and 3 sides on the loop.`,
        fault: `No way is left to give the piece at ${grid.name(cells[0])} its 0, 1, 2 and 3 sides.`,
      }));
      const takes = cells.map((cell) => {
        const sides = grid.sides(cell).map((side) => drawn[side]);
        const found = countOf(model, sides);
        const lits = COUNTS.map((count) => found.is(count));
        for (const count of COUNTS) model.when(lits[count], () => exactly(model, sides, count));
        exactly(model, lits, 1);
        return lits;
      });
      for (const count of COUNTS)
        exactly(
          model,
          takes.map((lits) => lits[count]),
          1,
        );
    }
  },
};
