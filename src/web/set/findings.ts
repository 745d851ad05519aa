// What the editor learns of a draft to which more clues will come. It runs in the worker.
import type { Budget, Task } from "../../base/budget.ts";
import { clashReport, type SolveReport } from "../../explain/reports.ts";
import { type Progress, writeProgress } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { hasPlaces } from "../../setting/more-clues.ts";
import { outlookOf } from "../../setting/outlook.ts";
import { asItGoes, solveReport } from "../../solve/reports.ts";
import type { Solved } from "../../solve/solve.ts";

export interface Findings {
  /** Of the puzzle as it stands. A draft with places has none, unless no clues there can give it a solution. */
  readonly solved?: SolveReport;
  readonly forced?: Progress;
  /** `forced` is all that is forced. */
  readonly deduced?: boolean;
  /** No further clue can give it a solution. */
  readonly isHopeless?: boolean;
  /** It has exactly one solution if its places stay empty. */
  readonly needsNoPlaces?: boolean;
}

export function* findingsOn(puzzle: Puzzle, budget: Budget, hear: (known: Findings) => void): Task<Findings> {
  const ofSolved = (solved: Solved): Findings =>
    hasPlaces(puzzle) ? { needsNoPlaces: solved.verdict === "unique" } : { solved: solveReport(solved) };
  const { verdict, awaiting, forced, isComplete, clash, asItStands } = yield* outlookOf(puzzle, budget, {
    onForced: (own) => asItGoes(own, hear),
    onSolved: (solved) => hear(ofSolved(solved)),
    onDeduced: (own, board) => hear({ forced: writeProgress(own, board), deduced: true }),
  });
  if (verdict === "none")
    return { isHopeless: true, solved: { verdict, clash: clash && clashReport(awaiting, clash) } };
  return { ...ofSolved(asItStands), forced: forced && writeProgress(awaiting, forced), deduced: isComplete };
}
