// A clue can be a premise without making a demand: in Nurikabe, a cell is out of reach only while the far clues stay small.

import type { Budget, Task } from "../base/budget.ts";
import { gapBetween, withoutClues } from "../puzzle/clues.ts";
import { Encoding, type RuleUse } from "../puzzle/encoding.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue, Spot } from "../puzzle/recipe.ts";
import { orElse } from "../solve/session.ts";

const CONFLICTS_FOR_A_TRIAL = 3000;
/** Each trial builds a model, so a large grid gets fewer. */
const CELLS_FOR_ALL_TRIALS = 3000;
const FEWEST_TRIALS = 4;

export const demandOf = ({ rule, remark }: RuleUse): string => `${rule.id} ${JSON.stringify(remark())}`;

/**
 * Of a puzzle without a solution: those of the `others` that have to stay as they are for it to have none, whatever
 * happens to the rest of them. In case of doubt a clue is kept. `demands` names the puzzle's own uses of rules.
 */
export function* neededBystanders(
  puzzle: Puzzle,
  others: readonly Clue[],
  near: Spot,
  demands: ReadonlySet<string>,
  budget: Budget,
): Task<Clue[]> {
  const free = new Set<Clue>();
  let trials = Math.max(FEWEST_TRIALS, CELLS_FOR_ALL_TRIALS / puzzle.grid.size);
  function* release(clues: readonly Clue[]): Task<void> {
    if (clues.length === 0 || trials-- < 1) return;
    if (yield* failsWithout(puzzle, [...free, ...clues], demands, budget)) for (const clue of clues) free.add(clue);
    else if (clues.length > 1) {
      yield* release(clues.slice(0, clues.length >> 1));
      yield* release(clues.slice(clues.length >> 1));
    }
  }
  const furthestFirst = others.toSorted((a, b) => gapBetween(b.spot, near) - gapBetween(a.spot, near));
  yield* orElse(release(furthestFirst), () => undefined);
  return others.filter((clue) => !free.has(clue));
}

/** Whether the demands clash that hold however these clues are changed or taken out. */
function* failsWithout(
  puzzle: Puzzle,
  clues: readonly Clue[],
  demands: ReadonlySet<string>,
  budget: Budget,
): Task<boolean> {
  const rest = withoutClues(puzzle, clues, budget);
  const doubtful = new Set(puzzle.grid.points.filter((cell) => rest.tokens[cell] !== puzzle.tokens[cell]));
  const [doubtsKeys, { pending }] = [clues.length > doubtful.size, puzzle];
  const wider = pending && {
    ...pending,
    cells: new Set([...pending.cells, ...doubtful]),
    hasKeys: pending.hasKeys || doubtsKeys,
  };
  const model = yield* wider
    ? Encoding.of(rest.awaiting(wider), budget, true)
    : Encoding.of(rest, budget, true, { doubtful, doubtsKeys });
  // A demand that only the absence of a clue makes is gone once that is back.
  const assumptions = model.uses.filter((use) => demands.has(demandOf(use))).map(({ enabled }) => enabled);
  const { status } = yield* model.solver.solving({ assumptions, conflicts: CONFLICTS_FOR_A_TRIAL });
  return status === "unsat";
}
