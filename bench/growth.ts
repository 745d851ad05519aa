import { Budget, finish, OutOfBudget } from "../src/base/budget.ts";
import { range } from "../src/base/lists.ts";
import { Encoding } from "../src/puzzle/encoding.ts";
import type { Statistics } from "../src/sat/solver.ts";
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

/** Memory is averaged over several copies, so that what else the heap does counts for little. */
function modelOf(file: PuzzleFile, copies: number, seconds: number): Statistics & { bytes: number } {
  const budget = new Budget(1000 * seconds);
  const written = puzzleOf(file);
  const puzzle = finish(candidatesOf(written, budget))?.[0].puzzle ?? written;
  const { statistics } = finish(Encoding.of(puzzle, budget)).solver;
  const before = bytesInUse();
  const models = range(copies).map(() => {
    const model = finish(Encoding.of(puzzle, budget));
    // The clauses get their watches only when they are first used.
    model.solver.lookAhead([], () => undefined);
    return model;
  });
  return { ...statistics, bytes: (bytesInUse() - before) / models.length };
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
        const small = modelOf(
          redraw(file, 10, () => true),
          20,
          settings.seconds,
        );
        const large = modelOf(
          redraw(file, 32, () => true),
          3,
          settings.seconds,
        );
        row([
          genre.id,
          large.variables / small.variables,
          small.clauseBytes > 0 ? large.clauseBytes / small.clauseBytes : "none",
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
