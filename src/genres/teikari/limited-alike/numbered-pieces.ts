import { shading } from "../../../answers/shading.ts";
import { counted } from "../../../base/words.ts";
import { areas } from "../../../clues/areas.ts";
import { numbersIn } from "../../../clues/parts.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { not } from "../../../sat/literal.ts";
import { AREA_CONNECTED, AREA_COUNT, NO_CYCLE, NO_POOL } from "./tree.ts";
import { treesBySize } from "./trees.ts";

/** Of all sizes up to the one wanted. */
const MOST_TREES = 600;
/** Nobody goes through more. */
const MOST_PIECES = 60;

/** A player tries the places that a numbered area has for its piece, which neither the count nor the connection shows alone. */
export const numberedPieces: Strategy = {
  of: AREA_COUNT,
  needs: [NO_POOL, NO_CYCLE, AREA_CONNECTED],
  besides(puzzle, model) {
    if (!model.explaining) return;
    const { grid } = puzzle;
    const { all, indexAt } = puzzle.get(areas);
    for (const [clue, size] of numbersIn(puzzle)) {
      const cells = all[indexAt[clue]];
      if (size < 2 || size >= cells.length) continue;
      const pieces = treesBySize(grid.restrictedTo(cells), size, MOST_TREES).at(size - 1);
      if (!pieces || pieces.length > MOST_PIECES) continue;
      model.because(
        () => ({
          at: { cells: [clue, ...cells.filter((cell) => cell !== clue)] },
          message: `The area at ${grid.name(clue)} needs one piece of ${counted(size, "shaded cell")}, with no ring or 2x2 block.`,
        }),
        numberedPieces,
      );
      const shaded = cells.map((cell) => model.get(shading)[cell]);
      const lits = pieces.map((piece) => model.and(shaded.map((lit, i) => (piece.includes(i) ? lit : not(lit)))));
      model.note(() => ({ kind: "choice", lits }));
      for (const [i, lit] of shaded.entries()) {
        model.clause([not(lit), ...lits.filter((_, index) => pieces[index].includes(i))]);
        model.clause([lit, ...lits.filter((_, index) => !pieces[index].includes(i))]);
      }
    }
  },
};
