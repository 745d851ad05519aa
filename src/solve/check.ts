import { Board, firstViolation, type Violation, violations } from "../puzzle/board.ts";
import { InputError } from "../puzzle/field.ts";
import { NO, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Budget, Task } from "../sat/budget.ts";
import { resolved } from "./session.ts";

export interface Checked {
  readonly board: Board;
  /** The answer is whole, whether right or wrong. */
  readonly complete: boolean;
  readonly violations: readonly Violation[];
}

/** Judges a puzzle's `solution`, or else its `progress`. Only working out hidden rules can run out of budget. */
export function* check(puzzle: Puzzle, budget: Budget): Task<Checked> {
  const board = puzzle.attached.solution ?? puzzle.attached.progress;
  if (!board) throw new InputError('There is nothing to check: the puzzle has neither "solution" nor "progress".');
  const known = yield* resolved(puzzle, budget);
  const complete = board.open === 0;
  if (!complete) {
    // Players rarely rule out all that they leave empty.
    const marks = board.views.map((view) => view.marks.map((mark) => (mark === YES ? YES : NO)));
    const closed = Board.of(known, marks);
    if (!firstViolation(known, closed)) return { board: closed, complete: true, violations: [] };
  }
  return { board, complete, violations: [...violations(known, board)] };
}
