import { InputError } from "../puzzle/field.ts";
import { keyedLayers, markableLines } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Budget, Task } from "../sat/budget.ts";
import { solve, type Verdict } from "../solve/solve.ts";
import type { ProvenPuzzle } from "./contest.ts";
import { findKeys } from "./find-keys.ts";
import { keyOf } from "./keys.ts";

export interface Proof {
  readonly verdict?: Verdict;
  /** Each of these keeps the contest from being run. */
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
  /** Present if there are no faults. */
  readonly answer?: Pick<ProvenPuzzle, "solution" | "keys" | "restriction">;
}

const UNSOUND: Readonly<Record<Exclude<Verdict, "unique">, string>> = {
  multiple: 'It has more than one solution. "gridwright solve" shows where they differ.',
  none: 'It has no solution. "gridwright solve" shows the clues that clash.',
  timeout: "Time ran out before it was proved unique. Allow more with --timeout.",
};

/** Solves a puzzle afresh, whatever its file says, and holds it to what a contest needs. */
export function* prove(puzzle: Puzzle, budget: Budget): Task<Proof> {
  try {
    if (keyedLayers(puzzle.genre).length === 0) throw new InputError(`${puzzle.genre.name} has no answer key.`);
    const { verdict, solutions, images = solutions, warning, candidates } = yield* solve(puzzle, budget);
    if (verdict !== "unique") return { verdict, faults: [UNSOUND[verdict]], warnings: [] };
    const stored = puzzle.attached.solution;
    const faults = [
      ...(stored && !images.some((image) => image.equals(stored)) ? ['Its "solution" is not its solution.'] : []),
      ...(yield* unmarkedLines(puzzle.attach({ solution: solutions[0] }), budget)),
    ];
    if (faults.length > 0) return { verdict, faults, warnings: [] };
    const keys = [...new Set(images.map((image) => keyOf(puzzle, image, puzzle.attached.key ?? [])))];
    const answer = { solution: solutions[0], keys, restriction: candidates?.[0].sentence };
    return { verdict, faults, warnings: warning ? [warning] : [], answer };
  } catch (error) {
    if (error instanceof InputError) return { faults: [error.message], warnings: [] };
    throw error;
  }
}

function* unmarkedLines(puzzle: Puzzle, budget: Budget): Task<string[]> {
  if (puzzle.attached.key?.length || markableLines(puzzle).length === 0) return [];
  const { lines } = (yield* findKeys(puzzle, budget)).report;
  return [`No lines are marked for its key. Write them into the puzzle${lines ? `: key: [${lines.join(", ")}]` : "."}`];
}
