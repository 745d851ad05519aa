// Some clues could be anything: those taken out while a clash is traced, and those that are still to come. No demand
// may rest on their absence.
import { tokenAt } from "../../clues/parts.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Term } from "../term.ts";
import { Amount } from "./amount.ts";
import { Selection, type Value } from "./lists.ts";

const IN_DOUBT = new Error("a rule read a clue that is in doubt");

/** Throws if a lookup is about to read such a clue. */
export function checkCertain(
  { puzzle, model }: { puzzle: Puzzle; model: Encoding },
  { lookup }: Term,
  place: unknown,
): void {
  if (!model.doubtsKeys && model.doubtful.size === 0) return;
  if (puzzle.pending && lookup?.findsMarks) return;
  if (typeof lookup?.reads === "function") {
    if (lookup.reads(puzzle, Number(place)).some((cell) => model.doubtful.has(cell))) throw IN_DOUBT;
    return;
  }
  const isOutside = Number(place) >= puzzle.grid.size;
  const isKeyed = lookup?.reads === "key" || (isOutside && tokenAt(puzzle, Number(place)) === undefined);
  if (isKeyed ? model.doubtsKeys : model.doubtful.has(Number(place))) throw IN_DOUBT;
}

/** For what depends on all the clues in the grid. */
export function checkNothingInDoubt({ doubtful }: Encoding): void {
  if (doubtful.size > 0) throw IN_DOUBT;
}

/** For a place or a set that the puzzle should settle, where a pending clue would choose it. */
export function giveUp(): never {
  throw IN_DOUBT;
}

/** For a number or a list that the puzzle should settle. Throws if a pending clue bears on it. */
export function settledValue<Settled extends Value>(value: Settled): Settled {
  if (value instanceof Amount || value instanceof Selection) throw IN_DOUBT;
  return value;
}

/** The same for all that a list holds. */
export function checkAllSettled(value: Value): void {
  if (Array.isArray(settledValue(value))) for (const item of value as readonly Value[]) checkAllSettled(item);
}

export const isInDoubt = (error: unknown): boolean => error === IN_DOUBT;

/** Leaves the rest of `work` undone if it reads such a clue. What it has demanded by then holds in any case. */
export function unlessInDoubt(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!isInDoubt(error)) throw error;
  }
}
