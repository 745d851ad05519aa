import { type ClashReport, clashReport } from "../explain/reports.ts";
import type { Answer } from "../puzzle/board.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type DeduceReport, deduceReport } from "../solve/reports.ts";
import type { Verdict } from "../solve/solve.ts";
import type { TriedClue } from "./fitting.ts";
import type { DraftVerdict, Outlook } from "./outlook.ts";
import { nameOfSite } from "./site.ts";

// These shapes are public: the library returns them, and the command line prints them as JSON.

/** What `deduce` gives while more clues will come. `forced` then holds whatever they are. */
export interface DraftReport extends Omit<DeduceReport, "verdict"> {
  verdict: DraftVerdict;
  /** The verdict with no further clue. */
  asItStands: Verdict;
  /** Present when the verdict is `unique`. */
  solution?: Answer;
  /** For the verdict `none`, unless it took too long to find. */
  clash?: ClashReport;
}

export interface CluesReport {
  at: string;
  clues: TriedClue[];
  /** No clue has the verdict `timeout`. */
  complete: boolean;
}

export function draftReport({ verdict, awaiting, forced, clash, asItStands }: Outlook): DraftReport {
  return {
    ...deduceReport(awaiting, { verdict: asItStands.verdict, forced }),
    verdict,
    asItStands: asItStands.verdict,
    ...(verdict === "unique" && { solution: asItStands.solutions[0].write() }),
    ...(clash && { clash: clashReport(awaiting, clash) }),
  };
}

export const cluesReport = (puzzle: Puzzle, site: number, clues: readonly TriedClue[]): CluesReport => ({
  at: nameOfSite(puzzle, site),
  clues: [...clues],
  complete: clues.every(({ verdict }) => verdict !== "timeout"),
});
