// The public library. Whatever is exported here has to keep working in every later release.
import { findKeys, type KeyReport } from "./contest/find-keys.ts";
import { readPuzzles } from "./formats/puzzle-file.ts";
import { GENRES } from "./genres/index.ts";
import { InputError } from "./puzzle/field.ts";
import type { Genre } from "./puzzle/genre.ts";
import type { Puzzle } from "./puzzle/puzzle.ts";
import { Budget, OutOfBudget, type Task } from "./sat/budget.ts";
import { check as checkTask } from "./solve/check.ts";
import { count as countTask } from "./solve/count.ts";
import { deduce as deduceTask } from "./solve/deduce.ts";
import { DEFAULT_LIMIT, DEFAULT_SECONDS } from "./solve/defaults.ts";
import * as reports from "./solve/reports.ts";
import { run } from "./solve/run.ts";
import { solve as solveTask } from "./solve/solve.ts";

export * from "./authoring.ts";
export type { NamedPlace } from "./grid/place.ts";
export type { Answer } from "./puzzle/board.ts";
export type { Progress } from "./puzzle/progress.ts";
export type { CheckReport, CountReport, DeduceReport, SolveReport } from "./solve/reports.ts";
export type { Verdict } from "./solve/solve.ts";
export { InputError, type KeyReport, type Puzzle };

export interface Options {
  /** Seconds allowed, 60 by default. Running out of them is a result, not an error. */
  readonly timeout?: number;
  /** Aborting rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
}

export const genres: readonly { readonly id: string; readonly name: string; readonly inventor: string }[] = GENRES.map(
  ({ id, name, inventor }) => ({ id, name, inventor }),
);

/** The puzzles in the text of a puzzle file. Throws an InputError for the first that cannot be read. */
export function parse(text: string, { plugins = [] }: { readonly plugins?: readonly Genre[] } = {}): Puzzle[] {
  return readPuzzles(text, [...GENRES, ...plugins]);
}

export async function solve(puzzle: Puzzle, options: Options = {}): Promise<reports.SolveReport> {
  return reports.solveReport(await within(options, (budget) => solveTask(puzzle, budget)));
}

export async function count(
  puzzle: Puzzle,
  options: Options & { readonly limit?: number } = {},
): Promise<reports.CountReport> {
  const { limit = DEFAULT_LIMIT } = options;
  if (!(limit >= 1 && Math.floor(limit) === limit)) throw new RangeError("limit must be a whole number above 0");
  return reports.countReport(await within(options, (budget) => countTask(puzzle, limit, budget)));
}

/** Judges the puzzle's `solution`, or else its `progress`. */
export async function check(puzzle: Puzzle, options: Options = {}): Promise<reports.CheckReport> {
  return reports.checkReport(puzzle, await within(options, (budget) => checkTask(puzzle, budget)));
}

export async function deduce(puzzle: Puzzle, options: Options = {}): Promise<reports.DeduceReport> {
  return reports.deduceReport(puzzle, await within(options, (budget) => deduceTask(puzzle, budget)));
}

/** The answer key of the puzzle's `solution`, or else of its only one. */
export async function key(puzzle: Puzzle, options: Options = {}): Promise<KeyReport> {
  return (await within(options, (budget) => findKeys(puzzle, budget))).report;
}

async function within<Result>(
  { timeout = DEFAULT_SECONDS, signal }: Options,
  start: (budget: Budget) => Task<Result>,
): Promise<Result> {
  if (!(timeout > 0)) throw new RangeError("timeout must be a number of seconds above 0");
  signal?.throwIfAborted();
  try {
    const result = await run(start(new Budget(1000 * timeout, signal)));
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    if (error instanceof OutOfBudget) signal?.throwIfAborted();
    throw error;
  }
}
