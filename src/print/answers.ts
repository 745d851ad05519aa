import type { Budget, Task } from "../base/budget.ts";
import { findKeys } from "../contest/find-keys.ts";
import { keyedLayers } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { rightAnswer, type Unsound } from "../solve/right-answer.ts";
import type { Entry } from "./edition.ts";

export type Answered = Omit<Entry, "number" | "points"> & { readonly verdict?: Unsound };

/** These are printed in a booklet, so they name no command. */
const TROUBLES: Readonly<Record<Unsound, string>> = {
  multiple: "It has more than one solution.",
  none: "It has no solution.",
  timeout: "Time ran out before its solution and key were found.",
  invalid: "The solution in its file breaks a rule.",
};

/** For a puzzle that no contest has proved: its solution and keys, with lines marked for them if it had none. */
export function* answered(puzzle: Puzzle, budget: Budget): Task<Answered> {
  const keyed = keyedLayers(puzzle.genre).length > 0 ? yield* findKeys(puzzle, budget) : undefined;
  const answer = keyed?.answer ?? (yield* rightAnswer(puzzle, budget));
  if (answer.verdict !== "unique") return { puzzle, verdict: answer.verdict, trouble: TROUBLES[answer.verdict] };
  return {
    puzzle: keyed ? puzzle.attach({ key: keyed.lines }) : puzzle,
    solution: answer.solutions[0],
    keys: keyed?.report.keys,
    restriction: answer.restriction?.sentence,
  };
}
