import type { Budget, Task } from "../base/budget.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { resolved, Session, untilSpent } from "./session.ts";

export interface Counted {
  readonly count: number;
  /** Why the count may be short, if it may. */
  readonly stopped?: "limit" | "timeout";
}

export function* count(puzzle: Puzzle, limit: number, budget: Budget): Task<Counted> {
  let found = 0;
  function* search(): Task<void> {
    const session = yield* Session.open(yield* resolved(puzzle, budget), budget);
    while (found < limit) {
      const board = yield* session.next();
      if (!board) return;
      found++;
      session.exclude(board);
      yield;
    }
  }
  const spent = yield* untilSpent(search());
  return { count: found, stopped: spent ? "timeout" : found === limit ? "limit" : undefined };
}
