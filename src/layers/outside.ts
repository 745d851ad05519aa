import { type Grid, SIDES, type Side } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import { type Field, optional, reject, wholeNumber } from "../puzzle/field.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import { fitted, readRows } from "../puzzle/table.ts";
import { counted, quoted } from "../puzzle/words.ts";

/** A place outside the grid, which may hold a number. */
export interface Lookout {
  readonly side: Side;
  readonly index: number;
  readonly clue: number | undefined;
  /** The row or column that it faces, nearest cell first. */
  readonly cells: readonly number[];
  readonly at: Place;
  /** Such as "above column 3". */
  readonly where: string;
}

const WHERE: Readonly<Record<Side, string>> = {
  top: "above column",
  bottom: "below column",
  left: "left of row",
  right: "right of row",
};

/** Every place on all four sides, with or without a number. */
export const outside: ClueKey<readonly Lookout[]> = {
  keys: SIDES,
  syntax: "one line of numbers and dots each, left to right or top to bottom",
  read: (file, { grid }) =>
    SIDES.flatMap((side) => {
      const field = optional(file, side);
      const clues = field ? readSide(field, grid, side) : [];
      return Array.from({ length: grid.placesOn(side) }, (_, index) => {
        const cells = grid.lineFrom(side, index);
        const at = { cells, clues: [`${side}:${index + 1}`] };
        return { side, index, clue: clues.at(index), cells, at, where: `${WHERE[side]} ${index + 1}` };
      });
    }),
  figures: (lookouts) =>
    lookouts
      .filter(({ clue }) => clue !== undefined)
      .map(({ side, index, clue }) => ({ shape: "outside", side, index, text: `${clue}` })),
};

function readSide(field: Field, grid: Grid, side: Side): (number | undefined)[] {
  const count = grid.placesOn(side);
  const { tokens } = fitted({ tokens: readRows(field).flatMap((row) => row.tokens), line: field.line }, count);
  if (tokens.length !== count) {
    reject(
      field,
      `there are ${counted(tokens.length, "token")}, but ${count} are needed. Write . where there is no clue.`,
    );
  }
  return tokens.map((token) =>
    token === "."
      ? undefined
      : (wholeNumber(token) ?? reject(field, `${quoted(token)} is neither a number nor a dot.`)),
  );
}
