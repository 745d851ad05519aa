import { type NamedPlace, namePlace } from "../grid/place.ts";
import type { Answer, Board } from "../puzzle/board.ts";
import type { Candidate } from "../puzzle/genre.ts";
import { OPEN } from "../puzzle/marks.ts";
import { markNames, type Progress, writeProgress } from "../puzzle/progress.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Checked } from "./check.ts";
import type { Counted } from "./count.ts";
import type { Deduced } from "./deduce.ts";
import type { Solved, Verdict } from "./solve.ts";

// These shapes are public: the library returns them, and the command line prints them as JSON.

export interface SolveReport {
  verdict: Verdict;
  /** Present whenever one was found, even if time then ran out. */
  solution?: Answer;
  /** A second solution, when the verdict is `multiple`. */
  other?: Answer;
  /** All the solutions of a puzzle that is unique up to its symmetry. */
  images?: Answer[];
  /** For a puzzle with a hidden rule: the verdict under each rule that fits. */
  candidates?: Record<string, Verdict>;
  /** For each of `candidates`: what it demands, and where the example's wrong answers break it. */
  restrictions?: Record<string, RestrictionReport>;
  warning?: string;
}

export interface RestrictionReport {
  sentence: string;
  /** `wrong` counts the example's wrong answers from 1, and `at` lies on the example's grid. */
  broken: { wrong: number; message: string; at: NamedPlace; note?: string }[];
}

export interface CountReport {
  count: number;
  /** False if counting stopped at the limit or ran out of time. */
  complete: boolean;
}

export interface CheckReport {
  /** The answer is whole and breaks no rule. */
  valid: boolean;
  /** False for `progress` that leaves marks open. */
  complete: boolean;
  violations: { rule: string; message: string; at: NamedPlace }[];
}

export interface DeduceReport {
  verdict: Verdict;
  /** What all solutions share. After a time-out, as much of it as was proved. */
  forced?: Progress;
  /** For each answer layer, the marks that are not in `forced`. */
  open?: Record<string, string[]>;
}

export function solveReport({ verdict, solutions, images, candidates, warning }: Solved): SolveReport {
  const report: SolveReport = { verdict };
  if (solutions.length > 0) report.solution = solutions[0].write();
  if (solutions.length > 1) report.other = solutions[1].write();
  if (images) report.images = images.map((image) => image.write());
  if (candidates) {
    report.candidates = Object.fromEntries(candidates.map((candidate) => [candidate.name, candidate.verdict]));
    report.restrictions = Object.fromEntries(
      candidates.map((candidate) => [candidate.name, restrictionReport(candidate)]),
    );
  }
  if (warning) report.warning = warning;
  return report;
}

function restrictionReport({ sentence, breaches }: Candidate): RestrictionReport {
  const broken = breaches.map(({ wrong, message, at, example, note }) => ({
    wrong,
    message,
    at: namePlace(example.grid, at),
    ...(note === undefined ? {} : { note }),
  }));
  return { sentence, broken };
}

export const countReport = ({ count, stopped }: Counted): CountReport => ({ count, complete: !stopped });

export function checkReport({ grid }: Puzzle, { complete, violations }: Checked): CheckReport {
  return {
    valid: complete && violations.length === 0,
    complete,
    violations: violations.map(({ rule, message, at }) => ({ rule, message, at: namePlace(grid, at) })),
  };
}

export function deduceReport(puzzle: Puzzle, { verdict, forced }: Deduced): DeduceReport {
  return forced
    ? { verdict, forced: writeProgress(puzzle, forced), open: markNames(puzzle, forced, OPEN) }
    : { verdict };
}

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** A listener for `deduce` that passes on what is forced so far: at once, and then now and again if it has grown. */
export function asItGoes(puzzle: Puzzle, hear: (known: { forced: Progress }) => void): (board: () => Board) => void {
  let [dueAt, open] = [0, Number.POSITIVE_INFINITY];
  return (boardSoFar) => {
    if (performance.now() < dueAt) return;
    dueAt = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
    const board = boardSoFar();
    if (board.open < open) hear({ forced: writeProgress(puzzle, board) });
    open = board.open;
  };
}
