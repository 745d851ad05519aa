import { shading } from "../answers/shading.ts";
import { counted } from "../base/words.ts";
import type { Place } from "../grid/place.ts";
import { exactly } from "../model/counts.ts";
import type { Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/** A clue that counts the shaded cells among some cells. */
export interface ShadedCount {
  readonly cells: readonly number[];
  readonly count: number;
  readonly at: Place;
  /** The subject of a sentence, such as "The room of the 2 at r1c1". */
  subject(): string;
}

export function shadedCounts(id: string, sentence: string, cluesOf: (puzzle: Puzzle) => Iterable<ShadedCount>): Rule {
  return {
    id,
    sentence,
    *check(puzzle, board) {
      for (const { cells, count, at, subject } of cluesOf(puzzle)) {
        const found = board.get(shading).tally(cells);
        if (found.allows(count)) continue;
        yield { at, message: `${subject()} needs ${counted(count, "shaded cell")}, but has ${found.against(count)}.` };
      }
    },
    encode(puzzle, model) {
      const shaded = model.get(shading);
      for (const { cells, count, at, subject } of cluesOf(puzzle)) {
        model.because(() => ({ at, message: `${subject()} has exactly ${counted(count, "shaded cell")}.` }));
        const lits = cells.map((cell) => shaded[cell]);
        exactly(model, lits, count);
      }
    },
  };
}
