import { Encoding } from "../src/puzzle/encoding.ts";
import { Budget, finish, OutOfBudget } from "../src/sat/budget.ts";
import { candidatesOf } from "../src/solve/session.ts";
import { finishedPuzzles, type PuzzleFile, puzzleOf, type Settings } from "./cases.ts";
import { table } from "./figures.ts";
import { largestFitting, redraw } from "./redraw.ts";

function bytesInUse(): number {
  if (!globalThis.gc) throw new Error("Measuring memory needs node --expose-gc.");
  // The second pass frees the buffers that the first found unused.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function modelOf(file: PuzzleFile, seconds: number): { variables: number; clauseBytes: number; bytes: number } {
  const budget = new Budget(1000 * seconds);
  const written = puzzleOf(file);
  const puzzle = finish(candidatesOf(written, budget))?.[0].puzzle ?? written;
  const held = [finish(Encoding.of(puzzle, budget))];
  const { statistics } = held[0].solver;
  const withModel = bytesInUse();
  held.pop();
  return { ...statistics, bytes: withModel - bytesInUse() };
}

/** The model of a 32x32 grid, filled with copies of a puzzle, against that of the same puzzle on a 10x10 grid. */
export function measureGrowth(settings: Settings): void {
  const row = table("Growth from 10x10 to 32x32 (10.2 times the cells)", [
    "genre",
    "variables",
    "clauses",
    "memory",
    "MB at 32x32",
  ]);
  for (const genre of settings.genres) {
    for (const file of largestFitting(finishedPuzzles(settings, genre), 10, 1)) {
      try {
        const [small, large] = [10, 32].map((side) =>
          modelOf(
            redraw(file, side, () => true),
            settings.seconds,
          ),
        );
        row([
          genre.id,
          large.variables / small.variables,
          large.clauseBytes / small.clauseBytes,
          large.bytes / small.bytes,
          large.bytes / 2 ** 20,
        ]);
      } catch (error) {
        if (!(error instanceof OutOfBudget)) throw error;
        row([genre.id, error.message, "", "", ""]);
      }
    }
  }
}
