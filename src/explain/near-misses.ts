import type { Budget, Task } from "../base/budget.ts";
import { groupBy } from "../base/lists.ts";
import { Random } from "../base/random.ts";
import type { Board } from "../puzzle/board.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { not } from "../sat/literal.ts";
import { Premises } from "./premises.ts";

// Limits in steps rather than time, so that every machine chooses the same key lines.
const MOST_SLIPS_TRIED = 120;
const CONFLICTS_FOR_A_SLIP = 150;
const MOST_WORK = 5_000_000;

/** Boards that a solver could end with after one slip: each keeps every use of every rule but one. */
export function* nearMisses(puzzle: Puzzle, solutions: readonly Board[], budget: Budget): Task<Board[]> {
  const premises = yield* Premises.of(puzzle, budget);
  const { model, switches } = premises;
  const litsOf = (board: Board): number[] => premises.litsOf(board.views.map(({ marks }) => marks));
  for (const solution of solutions) model.forbid(litsOf(solution));
  const aim = litsOf(solutions[0]);
  // The rules take turns, so that one with a use in every cell does not crowd out the clues.
  const random = new Random("near misses");
  const slips = [...groupBy(model.uses, ({ rule }) => rule).values()]
    .flatMap((uses) => random.shuffled(uses).map((use, turn) => ({ use, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_SLIPS_TRIED);
  const found: Board[] = [];
  for (const { use } of slips) {
    if (model.solver.statistics.work > MOST_WORK) break;
    for (const lit of aim) model.solver.prefer(lit);
    const outcome = yield* premises.ask(
      switches.map((lit) => (lit === use.enabled ? not(lit) : lit)),
      CONFLICTS_FOR_A_SLIP,
    );
    if (outcome.status === "sat") {
      const board = model.boardOf(outcome.values);
      model.forbid(litsOf(board));
      found.push(board);
    }
    yield;
  }
  return found;
}
