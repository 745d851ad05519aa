import { regions } from "../../answers/regions.ts";
import { seedInEach, seedsApart } from "../../model/seeds.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Pattern, Strategy } from "../../rules/tuning.ts";
import { ruleOf } from "../patterns.ts";

/** For a rule that each region holds exactly one seed. `noun` names such a clue. */
export function oneSeedEach(of: Pattern, noun: string, seedsOf: (puzzle: Puzzle) => number[]): Strategy {
  return {
    of,
    needs: [ruleOf("plot-twist", "partition")],
    encode(puzzle, model) {
      const { grid } = puzzle;
      const division = model.get(regions);
      const seeds = seedsOf(puzzle);
      const isSeed = new Set(seeds);
      for (const [edge, cells] of grid.edges.entries()) {
        if (!isSeed.has(cells[0]) || !isSeed.has(cells[1])) continue;
        model.because(() => ({
          at: { cells },
          message: `A border parts the ${noun}s at ${grid.name(cells[0])} and ${grid.name(cells[1])}.`,
        }));
        model.forbid([division.joined[edge]]);
      }
      model.because(() => ({ at: {}, message: `No two ${noun}s share a region.` }));
      seedsApart(model, division, seeds);
      if (model.doubtful.size > 0) return;
      model.because(() => ({ at: {}, message: `Every region needs a ${noun}.` }));
      seedInEach(model, division, seeds);
    },
  };
}
