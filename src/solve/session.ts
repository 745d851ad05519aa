import { type Budget, type OutOfBudget, spentResource, type Task } from "../base/budget.ts";
import { KeyFault } from "../base/errors.ts";
import { listed } from "../base/words.ts";
import { type Board, firstViolation } from "../puzzle/board.ts";
import { Encoding } from "../puzzle/encoding.ts";
import type { Candidate } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { RuleFault } from "../puzzle/rule-fault.ts";
import type { Lit } from "../sat/literal.ts";

/** A search for the solutions of one puzzle. Running out of budget throws, so that it cannot pass for "no more". */
export class Session {
  /** The solver's values for the latest solution. */
  values: Int8Array | undefined;

  private constructor(
    readonly puzzle: Puzzle,
    readonly model: Encoding,
  ) {}

  static *open(puzzle: Puzzle, budget: Budget): Task<Session> {
    return new Session(puzzle, yield* Encoding.of(puzzle, budget));
  }

  /** A solution that is not yet excluded and has passed the checker, or undefined if there is none. */
  *next(assumptions: readonly Lit[] = []): Task<Board | undefined> {
    const outcome = yield* this.model.solver.solving({ assumptions, near: this.values });
    if (outcome.status === "unknown") throw this.model.solver.exhaustion();
    if (outcome.status === "unsat") return undefined;
    this.values = outcome.values;
    return this.checked(this.model.boardOf(outcome.values));
  }

  exclude(board: Board): void {
    this.model.exclude(board);
  }

  checked(board: Board): Board {
    // No checker can judge by clues that are not there yet, and no such board is given out as a solution.
    if (this.puzzle.pending) return board;
    const violation = this.model.solver.budget.covering(() => firstViolation(this.puzzle, board));
    if (!violation) return board;
    const { id } = this.puzzle.genre;
    throw new RuleFault(
      id,
      `The encoding of ${id} allows an answer that its rule "${violation.rule}" rejects: ${violation.message}`,
    );
  }
}

export function* findSolutions(puzzle: Puzzle, limit: number, budget: Budget): Task<Board[]> {
  const session = yield* Session.open(puzzle, budget);
  const found: Board[] = [];
  while (found.length < limit) {
    const board = yield* session.next();
    if (!board) break;
    found.push(board);
    session.exclude(board);
  }
  return found;
}

/** The ways to complete a puzzle's rules, or undefined for a genre that hides none. */
export function* candidatesOf(puzzle: Puzzle, budget: Budget): Task<Candidate[] | undefined> {
  if (!puzzle.genre.resolve) return undefined;
  const task = puzzle.genre.resolve(puzzle, (small, limit) => findSolutions(small, limit, budget));
  for (;;) {
    const step = budget.covering(() => task.next());
    if (step.done) return step.value;
    yield;
  }
}

/** The puzzle with all its rules known, for the commands that need one set of them. */
export function* resolved(puzzle: Puzzle, budget: Budget): Task<Puzzle> {
  const candidates = yield* candidatesOf(puzzle, budget);
  if (!candidates) return puzzle;
  if (candidates.length === 1) return candidates[0].puzzle;
  const names = listed(candidates.map(({ name }) => name));
  throw new KeyFault(
    `The example fits ${names}. Give "variant" to say which is meant.`,
    "The example fits several restrictions, and does not tell which is meant.",
  );
}

/** The result of a task, or `late` if the budget runs out. */
export function* orElse<Result>(task: Task<Result>, late: (spent: OutOfBudget["resource"]) => Result): Task<Result> {
  try {
    return yield* task;
  } catch (error) {
    const spent = spentResource(error);
    if (spent) return late(spent);
    throw error;
  }
}

/** Runs a task, and tells which resource ran out if one did. */
export function* untilSpent(task: Task<void>): Task<OutOfBudget["resource"] | undefined> {
  let spent: OutOfBudget["resource"] | undefined;
  yield* orElse(task, (resource) => {
    spent = resource;
  });
  return spent;
}
