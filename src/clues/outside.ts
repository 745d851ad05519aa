import { groupBy, range } from "../base/lists.ts";
import { quoted } from "../base/words.ts";
import { type Grid, SIDES, type Side } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import { type Field, LARGEST_NUMBER, optional, reject, wholeNumber } from "../notation/field.ts";
import { readLine } from "../notation/table.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import type { Clue, Spot } from "../puzzle/recipe.ts";

/** A place outside the grid, which may hold a number. */
export interface OutsidePlace {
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
export const outside: ClueKey<readonly OutsidePlace[]> = {
  keys: SIDES,
  syntax: "one line of numbers and dots each, left to right or top to bottom",
  read(file, { grid }) {
    const sides = SIDES.map((side) => {
      const field = optional(file, side);
      return field ? readSide(field, grid, side) : [];
    });
    return outsidePlaces(grid, (side, index) => sides[SIDES.indexOf(side)].at(index));
  },
  write(places) {
    const sides = [...groupBy(places, ({ side }) => side)].filter(([, own]) =>
      own.some(({ clue }) => clue !== undefined),
    );
    return Object.fromEntries(sides.map(([side, own]) => [side, own.map(({ clue }) => clue ?? ".").join(" ")]));
  },
  editing: { kind: "outside" },
  setting: {
    start: ({ grid }) => outsidePlaces(grid, () => undefined),
    clues: (places, { grid }) =>
      places.flatMap((place) => (place.clue === undefined ? [] : outsideClue(grid, place, place.clue))),
    offers: (places, { grid }) =>
      places
        .filter(({ clue }) => clue === undefined)
        .map((place) => range(place.cells.length + 1).map((count) => outsideClue(grid, place, count))),
  },
  figures: (places) =>
    places
      .filter(({ clue }) => clue !== undefined)
      .map(({ side, index, clue }) => ({ shape: "outside", side, index, text: `${clue}` })),
};

export function outsidePlaces(grid: Grid, clueAt: (side: Side, index: number) => number | undefined): OutsidePlace[] {
  return SIDES.flatMap((side) =>
    range(grid.placesOn(side)).map((index) => {
      const cells = grid.lineFrom(side, index);
      const at = { cells, clues: [`${side}:${index + 1}`] };
      return { side, index, clue: clueAt(side, index), cells, at, where: `${WHERE[side]} ${index + 1}` };
    }),
  );
}

function outsideClue(
  grid: Grid,
  { side, index, at, where }: OutsidePlace,
  count: number,
): Clue<readonly OutsidePlace[]> {
  const along = 2 * index + 1;
  const spots: Record<Side, Spot> = {
    top: [-1, along],
    bottom: [2 * grid.height + 1, along],
    left: [along, -1],
    right: [along, 2 * grid.width + 1],
  };
  const setTo =
    (clue: number | undefined) =>
    (places: readonly OutsidePlace[]): OutsidePlace[] =>
      places.map((place) => (place.side === side && place.index === index ? { ...place, clue } : place));
  return {
    name: `the ${count} ${where}`,
    at: { clues: at.clues },
    spot: spots[side],
    addTo: setTo(count),
    removeFrom: setTo(undefined),
  };
}

function readSide(field: Field, grid: Grid, side: Side): (number | undefined)[] {
  const tokens = readLine(field, grid.placesOn(side), (token) => wholeNumber(token) !== undefined);
  return tokens.map((token) =>
    token === "."
      ? undefined
      : (wholeNumber(token) ??
        reject(field, `${quoted(token)} is neither a dot nor a number up to ${LARGEST_NUMBER}.`)),
  );
}
