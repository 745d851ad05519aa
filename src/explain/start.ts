import type { Budget, Task } from "../base/budget.ts";
import type { Board } from "../puzzle/board.ts";
import type { Candidate } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { resolved } from "../solve/session.ts";
import { solve, type Verdict } from "../solve/solve.ts";

/** What any reasoning about a puzzle starts from. */
export interface Start {
  /** With all its rules known. */
  readonly puzzle: Puzzle;
  readonly verdict: Exclude<Verdict, "timeout">;
  /** All that count as the one solution, or else one of several, or none. */
  readonly solutions: readonly Board[];
  /** The hidden rule that was worked out. */
  readonly restriction?: Candidate;
}

/** Solves a puzzle. Running out of budget throws. */
export function* startOf(puzzle: Puzzle, budget: Budget): Task<Start> {
  const { verdict, solutions, images, candidates } = yield* solve(puzzle, budget);
  if (verdict === "timeout") throw budget.exhaustion();
  const live = candidates?.filter((candidate) => candidate.verdict !== "none");
  // Candidates that share their one solution need no telling apart. Others do, and `resolved` says so.
  if (live && live.length > 1 && verdict !== "unique") yield* resolved(puzzle, budget);
  const restriction = live?.[0] ?? candidates?.[0];
  return { puzzle: restriction?.puzzle ?? puzzle, verdict, solutions: images ?? solutions.slice(0, 1), restriction };
}
