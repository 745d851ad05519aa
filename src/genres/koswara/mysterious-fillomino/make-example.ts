import { regions } from "../../../answers/regions.ts";
import type { Task } from "../../../base/budget.ts";
import { groupBy } from "../../../base/lists.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { FinishingContext } from "../../../puzzle/recipe.ts";
import { type Example, example } from "./example.ts";
import { infer } from "./infer.ts";
import { allOf, firstBreak } from "./restriction.ts";
import { variant } from "./variant.ts";

const SIDES_TRIED = [4, 4, 4, 4, 5, 5, 5, 5, 5, 5];
const WRONG_ANSWERS = 2;
const RIVALS_LOOKED_AT = 40;

/** The puzzle with its restriction hidden behind an example that no other named one fits. */
export function* withExample(puzzle: Puzzle, { make, findSolutions }: FinishingContext): Task<Puzzle | undefined> {
  const restriction = puzzle.get(variant);
  for (const side of SIDES_TRIED) {
    const small = restriction && (yield* make(puzzle, side, side));
    if (!small) continue;
    const plain = yield* findSolutions(small.puzzle.with(variant, allOf([])), RIVALS_LOOKED_AT);
    const wrong = plain.flatMap((board) => {
      const borders = board.get(regions);
      const broken = firstBreak(restriction, small.puzzle, borders);
      const { cells = [], dots = [] } = broken?.at ?? {};
      const { grid } = small.puzzle;
      const marks = grid.points.filter(
        (cell) => cells.includes(cell) || grid.corners(cell).some((dot) => dots.includes(dot)),
      );
      return broken ? { borders, marks } : [];
    });
    const unlike = [...groupBy(wrong, ({ marks }) => marks.join()).values()].map(([first]) => first);
    const shown: Example = {
      puzzle: small.puzzle,
      solution: small.solution.get(regions),
      wrong: unlike.slice(0, WRONG_ANSWERS),
      line: 0,
    };
    if ((yield* infer(shown, findSolutions)).length > 1) continue;
    return puzzle
      .with(variant, undefined)
      .with(example, shown)
      .attach({ meta: { restriction: restriction.name } });
  }
  return undefined;
}
