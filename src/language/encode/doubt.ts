// While a clash is traced, some clues have been taken out and could be anything. No demand may rest on their absence.
import { tokenAt } from "../../clues/parts.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Term } from "../term.ts";

const IN_DOUBT = new Error("a rule read a clue that is in doubt");

/** Throws if a lookup is about to read such a clue. */
export function checkCertain(
  { puzzle, model }: { puzzle: Puzzle; model: Encoding },
  { lookup }: Term,
  place: unknown,
): void {
  if (!model.doubtsKeys && model.doubtful.size === 0) return;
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

/** Leaves the rest of `work` undone if it reads such a clue. What it has demanded by then holds in any case. */
export function unlessInDoubt(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error !== IN_DOUBT) throw error;
  }
}
