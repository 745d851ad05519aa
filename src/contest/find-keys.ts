import type { Budget, Task } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { nearMisses } from "../explain/near-misses.ts";
import { type KeyLine, keyedLayers, markableLines } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type NoAnswer, type RightAnswer, rightAnswer, TIMED_OUT, type Unsound } from "../solve/right-answer.ts";
import { orElse } from "../solve/session.ts";
import { chooseLines, keyOf } from "./keys.ts";

/** This shape is public: the library returns it, and the command line prints it as JSON. */
export interface KeyReport {
  /** The accepted keys. Empty if there is no one right answer to read them from. */
  keys: string[];
  /** Why there is no key. `invalid` means that the file's `solution` breaks a rule. */
  verdict?: Unsound;
  /** The same in words. */
  reason?: string;
  /** The marked lines, in the order of the key's parts. */
  lines?: string[];
  /** Present if the file marks no lines: how many wrong answers the choice was tried on, and how many it tells apart. */
  chosen?: { nearMisses: number; caught: number };
}

export interface FoundKeys {
  readonly report: KeyReport;
  readonly answer: RightAnswer;
  readonly lines: readonly KeyLine[];
}

/** The keys of the puzzle's only solution. */
export function* findKeys(puzzle: Puzzle, budget: Budget): Task<FoundKeys> {
  if (keyedLayers(puzzle.genre).length === 0)
    throw new InputError(`No answer layer of ${puzzle.genre.name} has a key.`);
  return yield* keysOf(puzzle, yield* rightAnswer(puzzle, budget), budget);
}

export function keysOf(puzzle: Puzzle, answer: RightAnswer, budget: Budget): Task<FoundKeys> {
  return orElse(readKeys(puzzle, answer, budget), () => noKeys(TIMED_OUT));
}

const noKeys = (answer: NoAnswer): FoundKeys => ({
  report: { keys: [], verdict: answer.verdict, reason: answer.reason },
  answer,
  lines: [],
});

function* readKeys(puzzle: Puzzle, answer: RightAnswer, budget: Budget): Task<FoundKeys> {
  if (answer.verdict !== "unique") return noKeys(answer);
  const { solutions, restriction } = answer;
  const [marked = [], markable] = [puzzle.attached.key, markableLines(puzzle)];
  const mustChoose = marked.length === 0 && markable.length > 0;
  const misses = mustChoose ? yield* nearMisses(restriction?.puzzle ?? puzzle, solutions, budget) : undefined;
  const lines = misses ? chooseLines(markable, solutions, misses) : marked;
  const keys = [...new Set(solutions.map((board) => keyOf(puzzle, board, lines)))];
  const report: KeyReport = { keys, lines: lines.map(({ name }) => name) };
  if (misses) {
    const caught = misses.filter((board) => !keys.includes(keyOf(puzzle, board, lines))).length;
    report.chosen = { nearMisses: misses.length, caught };
  }
  return { report, answer, lines };
}
