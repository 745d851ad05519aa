import { shading } from "../../../answers/shading.ts";
import { bulbLines } from "../../../clues/relations.ts";
import { countOf } from "../../../model/counts.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { FALSE, not } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";
import { LONGEST_LISTED, readAlike } from "./readings.ts";

const abacusLines = bulbLines("abacus");

export const abacus: Strategy = {
  of: ruleOf("abacus-kurotto", "abacus"),
  encode(puzzle, model) {
    const shaded = model.get(shading);
    const lines = puzzle.get(abacusLines);
    if (lines.length < 2) return;
    const longest = Math.max(...lines.map((cells) => cells.length));
    if (model.explaining && longest <= LONGEST_LISTED) return readAlike(puzzle.grid, model, shaded, lines);
    // A reading is fixed by how many beads it has, and by which of them open a run.
    const [hasBead, opensRun] = [model.bools(longest), model.bools(longest)];
    for (const cells of lines) {
      model.because(() => ({
        at: { cells },
        message: `The abacus line from ${puzzle.grid.name(cells[0])} reads as the others do.`,
      }));
      let beads = countOf(model, []);
      for (const [i, cell] of cells.entries()) {
        const previous = i > 0 ? shaded[cells[i - 1]] : FALSE;
        for (let bead = 0; bead <= i; bead++) {
          const notThisBead = [not(shaded[cell]), not(beads.atLeast(bead)), beads.atLeast(bead + 1)];
          model.clause([...notThisBead, previous, opensRun[bead]]);
          model.clause([...notThisBead, not(previous), not(opensRun[bead])]);
        }
        beads = beads.plus(shaded[cell]);
      }
      for (const [bead, lit] of hasBead.entries()) model.equal(lit, beads.atLeast(bead + 1));
    }
  },
};
