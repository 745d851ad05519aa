import { shading } from "../../../answers/shading.ts";
import { groupBy } from "../../../base/lists.ts";
import { areas } from "../../../clues/areas.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { exactly } from "../../../model/counts.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { type Lit, not } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";

/** The search chooses which number counts its room. */
export const roomCounters: Strategy = {
  of: ruleOf("surveyors-heyawake", "surveyors"),
  encode(puzzle, model) {
    const { grid } = puzzle;
    const [shaded, { all, indexAt }] = [model.get(shading), puzzle.get(areas)];
    const litsOf = (cells: readonly number[]): Lit[] => cells.map((cell) => shaded[cell]);
    for (const [cells, clues] of groupBy(numbersIn(puzzle), ([cell]) => all[indexAt[cell]])) {
      if (cells.some((cell) => model.doubtful.has(cell))) continue;
      model.because(() => ({
        at: { cells },
        message: `One number of the room at ${grid.name(cells[0])} counts that room, and any other its 3x3 block.`,
      }));
      const countsRoom = model.bools(clues.length);
      exactly(model, countsRoom, 1);
      for (const [i, [cell, count]] of clues.entries()) {
        model.when(countsRoom[i], () => exactly(model, litsOf(cells), count));
        model.when(not(countsRoom[i]), () => exactly(model, litsOf([cell, ...grid.touching(cell)]), count));
      }
    }
  },
};
