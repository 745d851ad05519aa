import { findKeys, type KeyReport } from "../contest/find-keys.ts";
import { type Board, firstViolation } from "../puzzle/board.ts";
import { keyedLayers } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Budget, OutOfBudget, type Task } from "../sat/budget.ts";
import { candidatesOf } from "../solve/session.ts";
import { solve } from "../solve/solve.ts";
import type { Entry } from "./edition.ts";

export type Answered = Omit<Entry, "number" | "points"> & { readonly verdict?: KeyReport["verdict"] };

const TROUBLES: Readonly<Record<NonNullable<KeyReport["verdict"]>, string>> = {
  multiple: "It has more than one solution.",
  none: "It has no solution.",
  timeout: "Time ran out before its solution and key were found.",
  invalid: "The solution in its file breaks a rule.",
};

/** For a puzzle that no contest has proved: its solution and keys, with lines marked for them if it had none. */
export function* answered(puzzle: Puzzle, budget: Budget): Task<Answered> {
  const failed = (verdict: keyof typeof TROUBLES): Answered => ({ puzzle, verdict, trouble: TROUBLES[verdict] });
  try {
    if (keyedLayers(puzzle.genre).length === 0) {
      const { verdict, solutions } = yield* solve(puzzle, budget);
      if (verdict !== "unique") return failed(verdict);
      return { puzzle, solution: solutions[0], restriction: yield* restrictionOf(puzzle, solutions[0], budget) };
    }
    const { report, solution, lines } = yield* findKeys(puzzle, budget);
    if (!solution) return failed(report.verdict ?? "none");
    const restriction = yield* restrictionOf(puzzle, solution, budget);
    return { puzzle: puzzle.attach({ key: lines }), solution, keys: report.keys, restriction };
  } catch (error) {
    if (error instanceof OutOfBudget) return failed("timeout");
    throw error;
  }
}

function* restrictionOf(puzzle: Puzzle, solution: Board, budget: Budget): Task<string | undefined> {
  const candidates = yield* candidatesOf(puzzle, budget);
  return candidates?.find((candidate) => !firstViolation(candidate.puzzle, solution))?.sentence;
}
