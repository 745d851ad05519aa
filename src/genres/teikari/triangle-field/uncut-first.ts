import { compassSteps } from "../../../grid/steps.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { cellsWithKinds, ruleOf } from "../../patterns.ts";
import { triangleLayer, triangles } from "./triangles.ts";

const TRIANGLES = ruleOf("triangle-field", "triangles");

/** With the circles' diagonals ruled out beforehand, far fewer triangles have to be listed. */
export const uncutFirst: readonly Strategy[] = [
  {
    of: TRIANGLES,
    alongside: [ruleOf("triangle-field", "circles")],
    encode(puzzle, model) {
      const drawn = model.litsOf(triangleLayer);
      model.shortcut(() => {
        for (const cell of cellsWithKinds(puzzle, "triangle-field", ["circle"]))
          for (const step of compassSteps(puzzle.grid).diagonals(cell)) model.forbid([drawn[step]]);
      });
      triangles.encode(puzzle, model);
    },
  },
  { of: TRIANGLES },
];
