import { shading } from "../../../answers/shading.ts";
import { counted } from "../../../base/words.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { groupSizes } from "../../../model/group-sizes.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { TRUE } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";

export const massSum: Strategy = {
  of: ruleOf("kurotto", "mass-sum"),
  needs: [ruleOf("kurotto", "circles")],
  encode(puzzle, model) {
    const { grid } = puzzle;
    const shaded = model.get(shading);
    for (const [cell, sum] of numbersIn(puzzle)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The masses beside the ${sum} at ${grid.name(cell)} have ${counted(sum, "cell")} in all.`,
      }));
      model.note(() => ({ kind: "group", member: shaded, root: cell }));
      // With the circle itself, the masses form one group. A group that gets further than this is too large already.
      const near = grid.within(cell, sum + 1, (other) => !model.isFalse(shaded[other]));
      const member = near.map((other) => (other === cell ? TRUE : shaded[other]));
      groupSizes(model, { graph: grid.restrictedTo(near), member, root: 0, least: sum + 1, most: sum + 1 });
    }
  },
};
