import type { Budget, Task } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { Board, firstViolation, type Violation, violations } from "../puzzle/board.ts";
import { NO, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { resolved } from "./session.ts";

export interface Checked {
  readonly board: Board;
  /** The answer is whole, whether right or wrong. */
  readonly complete: boolean;
  readonly violations: readonly Violation[];
}

/** Judges a puzzle's `solution`, or else its `progress`. Only hidden rules, and their checkers, can run out of budget. */
export function* check(puzzle: Puzzle, budget: Budget): Task<Checked> {
  const board = puzzle.attached.solution ?? puzzle.attached.progress;
  if (!board) throw new InputError('There is nothing to check: the puzzle has neither "solution" nor "progress".');
  const known = yield* resolved(puzzle, budget);
  const finished = budget.covering(() => finishedAnswer(known, board));
  if (finished) return { board: finished, complete: true, violations: [] };
  return { board, complete: board.open === 0, violations: budget.covering(() => [...violations(known, board)]) };
}

/** The board with all that is open ruled out, if that is a solution. Players rarely rule out all that they leave empty. */
export function finishedAnswer(puzzle: Puzzle, board: Board): Board | undefined {
  const closed =
    board.open === 0
      ? board
      : Board.of(
          puzzle,
          board.views.map(({ marks }) => marks.map((mark) => (mark === YES ? YES : NO))),
        );
  return firstViolation(puzzle, closed) ? undefined : closed;
}
