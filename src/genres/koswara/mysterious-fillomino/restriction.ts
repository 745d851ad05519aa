import { type Borders, regions } from "../../../answers/regions.ts";
import { Pieces } from "../../../language/shapes/pieces.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import type { Remark } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { labels } from "../../classics/fillomino/region-sizes.ts";

/** One more rule for Fillomino. Its halves are those of a `Rule`, and may take Fillomino's own rules for granted. */
export interface Restriction {
  /** As `variant` writes it. */
  readonly name: string;
  readonly sentence: string;
  check(puzzle: Puzzle, borders: Borders): Iterable<Remark>;
  encode(puzzle: Puzzle, model: Encoding): void;
}

export const fillominoPieces: Definition<Pieces> = (puzzle, model) =>
  new Pieces(puzzle, model, model.get(regions), model.shared(labels));

export function allOf(parts: readonly Restriction[]): Restriction {
  return {
    name: parts.map(({ name }) => name).join(" and "),
    sentence: parts.map(({ sentence }) => sentence).join(" "),
    *check(puzzle, borders) {
      for (const part of parts) yield* part.check(puzzle, borders);
    },
    encode(puzzle, model) {
      for (const part of parts) encodeRestriction(part, puzzle, model);
    },
  };
}

export function encodeRestriction(restriction: Restriction, puzzle: Puzzle, model: Encoding): void {
  // A restriction on the numbers that regions hold could be met by one that is not known yet.
  if (model.doubtful.size > 0 && /\bnumbers?\b/.test(restriction.sentence)) return;
  model.because(() => ({ at: {}, message: restriction.sentence }));
  restriction.encode(puzzle, model);
}

export function firstBreak(restriction: Restriction, puzzle: Puzzle, borders: Borders): Remark | undefined {
  for (const remark of restriction.check(puzzle, borders)) return remark;
  return undefined;
}
