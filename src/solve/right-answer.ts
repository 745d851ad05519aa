import type { Budget, Task } from "../base/budget.ts";
import { type Board, firstViolation, type Violation } from "../puzzle/board.ts";
import type { Candidate } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { candidatesOf, orElse } from "./session.ts";
import { solve, type Verdict } from "./solve.ts";

/** `invalid` means that the file's `solution` breaks a rule. */
export type Unsound = Exclude<Verdict, "unique"> | "invalid";

export interface NoAnswer {
  readonly verdict: Unsound;
  readonly reason: string;
  readonly solutions: readonly Board[];
}

export type RightAnswer =
  | {
      readonly verdict: "unique";
      /** All that count as the one solution. */
      readonly solutions: readonly Board[];
      /** The hidden rule that they keep. */
      readonly restriction?: Candidate;
    }
  | NoAnswer;

export const UNSOUND: Readonly<Record<Exclude<Verdict, "unique">, string>> = {
  multiple: 'It has more than one solution. "gridwright solve" shows where they differ.',
  none: 'It has no solution. "gridwright solve" shows the clues that clash.',
  timeout: "Time ran out before it was proved unique. Allow more with --timeout.",
};

export const TIMED_OUT: NoAnswer = { verdict: "timeout", reason: UNSOUND.timeout, solutions: [] };

/** Solves a puzzle afresh, whatever its file says. A stored solution that keeps the rules comes first. */
export function rightAnswer(puzzle: Puzzle, budget: Budget): Task<RightAnswer> {
  return orElse(prove(puzzle, budget), () => TIMED_OUT);
}

function* prove(puzzle: Puzzle, budget: Budget): Task<RightAnswer> {
  const stored = puzzle.attached.solution;
  const broken = stored && (yield* faultOf(puzzle, stored, budget));
  if (broken) {
    const reason = `The solution in its file breaks the rule "${broken.rule}": ${broken.message}`;
    return { verdict: "invalid", reason, solutions: [] };
  }
  const { verdict, solutions, images = solutions, candidates } = yield* solve(puzzle, budget);
  const inOrder = stored ? [stored, ...images.filter((image) => !image.equals(stored))] : images;
  if (verdict !== "unique") return { verdict, reason: UNSOUND[verdict], solutions: inOrder };
  return { verdict, solutions: inOrder, restriction: candidates?.find((candidate) => candidate.verdict === verdict) };
}

/** Where rules are hidden, a board is right if any candidate allows it. */
function* faultOf(puzzle: Puzzle, board: Board, budget: Budget): Task<Violation | undefined> {
  const readings = (yield* candidatesOf(puzzle, budget))?.map((candidate) => candidate.puzzle) ?? [puzzle];
  const faults = budget.covering(() => readings.map((reading) => firstViolation(reading, board)));
  return faults.includes(undefined) ? undefined : faults[0];
}
