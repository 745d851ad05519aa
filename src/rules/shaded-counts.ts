import { shading } from "../answers/shading.ts";
import { counted } from "../base/words.ts";
import { areas } from "../clues/areas.ts";
import { number } from "../clues/tokens.ts";
import type { Place } from "../grid/place.ts";
import { exactly } from "../model/counts.ts";
import type { Rule, TokenKind } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { not } from "../sat/literal.ts";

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

/** A number counts the shaded cells of its area. `noun` is the genre's word for an area. */
export function areaCounts(id: string, noun: string): Rule {
  return shadedCounts(
    id,
    `A number tells how many cells of its ${noun} are shaded. Its own cell may be one.`,
    (puzzle) => {
      const { all, indexAt } = puzzle.get(areas);
      return [...puzzle.clues(number)].map(([cell, count]) => {
        const cells = all[indexAt[cell]];
        return {
          cells,
          count,
          at: { cells },
          subject: () => `The ${noun} of the ${count} at ${puzzle.grid.name(cell)}`,
        };
      });
    },
  );
}

/** Cells with certain clues stay unshaded. `noun` names such a clue. */
export function neverShaded(id: string, noun: string, kinds: readonly TokenKind[]): Rule {
  const cellsOf = (puzzle: Puzzle): number[] => kinds.flatMap((kind) => [...puzzle.clues(kind).keys()]);
  return {
    id,
    sentence: `A cell with a ${noun} is never shaded.`,
    *check(puzzle, board) {
      for (const cell of cellsOf(puzzle).filter(board.get(shading).yes)) {
        yield { at: { cells: [cell] }, message: `The ${noun} at ${puzzle.grid.name(cell)} is shaded.` };
      }
    },
    encode(puzzle, model) {
      for (const cell of cellsOf(puzzle)) {
        model.because(() => ({
          at: { cells: [cell] },
          message: `The ${noun} at ${puzzle.grid.name(cell)} stays unshaded.`,
        }));
        model.require(not(model.get(shading)[cell]));
      }
    },
  };
}
