import { nearMisses } from "../explain/near-misses.ts";
import { type Board, firstViolation } from "../puzzle/board.ts";
import { InputError } from "../puzzle/field.ts";
import { type KeyLine, keyedLayers, markableLines } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Budget, OutOfBudget, type Task } from "../sat/budget.ts";
import { candidatesOf } from "../solve/session.ts";
import { solve, type Verdict } from "../solve/solve.ts";
import { chooseLines, keyOf } from "./keys.ts";

/** This shape is public: the library returns it, and the command line prints it as JSON. */
export interface KeyReport {
  /** The accepted keys. Empty if there is no one right answer to read them from. */
  keys: string[];
  /** Why there is no key. `invalid` means that the file's `solution` breaks a rule. */
  verdict?: Exclude<Verdict, "unique"> | "invalid";
  /** The marked lines, in the order of the key's parts. */
  lines?: string[];
  /** Present if the file marks no lines: how many wrong answers the choice was tried on, and how many it tells apart. */
  chosen?: { nearMisses: number; caught: number };
}

export interface FoundKeys {
  readonly report: KeyReport;
  readonly solution?: Board;
  readonly lines: readonly KeyLine[];
}

/** The keys of the file's `solution`, or else of the puzzle's only one. */
export function* findKeys(puzzle: Puzzle, budget: Budget): Task<FoundKeys> {
  if (keyedLayers(puzzle.genre).length === 0)
    throw new InputError(`No answer layer of ${puzzle.genre.name} has a key.`);
  try {
    const right = yield* rightAnswers(puzzle, budget);
    if (typeof right === "string") return { report: { keys: [], verdict: right }, lines: [] };
    const { known, solutions } = right;
    const [marked = [], markable] = [puzzle.attached.key, markableLines(puzzle)];
    const misses = marked.length === 0 && markable.length > 0 ? yield* nearMisses(known, solutions, budget) : undefined;
    const lines = misses ? chooseLines(markable, solutions, misses) : marked;
    const keys = [...new Set(solutions.map((board) => keyOf(puzzle, board, lines)))];
    const report: KeyReport = { keys, lines: lines.map(({ name }) => name) };
    if (misses) {
      const caught = misses.filter((board) => !keys.includes(keyOf(puzzle, board, lines))).length;
      report.chosen = { nearMisses: misses.length, caught };
    }
    return { report, solution: solutions[0], lines };
  } catch (error) {
    if (error instanceof OutOfBudget) return { report: { keys: [], verdict: "timeout" }, lines: [] };
    throw error;
  }
}

function* rightAnswers(
  puzzle: Puzzle,
  budget: Budget,
): Task<{ known: Puzzle; solutions: readonly Board[] } | NonNullable<KeyReport["verdict"]>> {
  const { solution } = puzzle.attached;
  if (solution) {
    const candidates = (yield* candidatesOf(puzzle, budget))?.map((candidate) => candidate.puzzle) ?? [puzzle];
    const known = candidates.find((candidate) => !firstViolation(candidate, solution));
    return known ? { known, solutions: known.genre.images?.(known, solution) ?? [solution] } : "invalid";
  }
  const { verdict, solutions, images, candidates } = yield* solve(puzzle, budget);
  if (verdict !== "unique") return verdict;
  return {
    known: candidates?.find((candidate) => candidate.verdict === verdict)?.puzzle ?? puzzle,
    solutions: images ?? solutions,
  };
}
