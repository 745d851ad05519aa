import { groupBy, range } from "../base/lists.ts";
import { listed, quoted } from "../base/words.ts";
import { type Grid, SIDES, type Side } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import { type Field, LARGEST_NUMBER, optional, reject } from "../notation/field.ts";
import { readLine } from "../notation/table.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { ClueKey, ClueParts, TokenKind } from "../puzzle/genre.ts";
import type { Clue, Spot } from "../puzzle/recipe.ts";
import { LARGEST_SUM, number } from "./tokens.ts";

/** A place outside the grid, which may hold a clue. */
export interface OutsidePlace {
  readonly side: Side;
  readonly index: number;
  /** The clue's number, if it has one. */
  readonly clue: number | undefined;
  readonly token: string | undefined;
  readonly parts: ClueParts;
  /** What it may hold. */
  readonly kinds: readonly TokenKind[];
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

const MOST_SUM_OFFERED = 136;

const kindAmong = (kinds: readonly TokenKind[], token: string): TokenKind | undefined =>
  kinds.find((kind) => kind.read(token) !== undefined);

/** A genre in code may set `clue` alone. */
export const tokenAt = ({ token, clue }: OutsidePlace): string | undefined => token ?? clue?.toString();

/** Every place on all four sides, with or without a token of these kinds. */
export function outsideOf(kinds: readonly TokenKind[]): ClueKey<readonly OutsidePlace[]> {
  const syntaxes = kinds.map(({ syntax }) => syntax);
  const isPlain = syntaxes.join() === number.syntax;
  const allowed = isPlain ? `a number up to ${LARGEST_NUMBER}` : `a clue such as ${listed(syntaxes, "or")}`;
  const readSide = (field: Field, grid: Grid, side: Side): (string | undefined)[] =>
    readLine(field, grid.placesOn(side), (token) => kindAmong(kinds, token) !== undefined).map((token) => {
      if (token === ".") return undefined;
      return kindAmong(kinds, token) ? token : reject(field, `${quoted(token)} is neither a dot nor ${allowed}.`);
    });
  return {
    keys: SIDES,
    syntax: `one line of ${isPlain ? "numbers" : `clues (${listed(syntaxes, "or")})`} and dots each, left to right or top to bottom`,
    read(file, { grid }) {
      const sides = SIDES.map((side) => {
        const field = optional(file, side);
        return field ? readSide(field, grid, side) : [];
      });
      return outsidePlaces(grid, (side, index) => sides[SIDES.indexOf(side)].at(index), kinds);
    },
    write(places) {
      const sides = [...groupBy(places, ({ side }) => side)].filter(([, own]) => own.some(tokenAt));
      return Object.fromEntries(
        sides.map(([side, own]) => [side, own.map((place) => tokenAt(place) ?? ".").join(" ")]),
      );
    },
    editing: { kind: "outside", tokens: kinds },
    setting: {
      start: ({ grid }) => outsidePlaces(grid, () => undefined, kinds),
      clues: (places, { grid }) =>
        places.flatMap((place) => {
          const token = tokenAt(place);
          return token ? outsideClue(grid, place, token) : [];
        }),
      offers(places, { grid }) {
        const tokens = kinds.flatMap((kind) => tokensToOffer(kind, grid));
        return places
          .filter((place) => !tokenAt(place))
          .map((place) => tokens.map((token) => outsideClue(grid, place, token)));
      },
    },
    figures: (places) => places.flatMap(figuresAt),
  };
}

export const outside = outsideOf([number]);

/** A lone number may be the sum of a line. */
function tokensToOffer(kind: TokenKind, grid: Grid): readonly string[] {
  const { parts } = kind;
  if (parts?.names.join() !== "number") return kind.sharper?.(".", grid) ?? kind.samples;
  const longest = Math.max(grid.height, grid.width);
  const most = Math.min(MOST_SUM_OFFERED, Math.max(LARGEST_SUM, (longest * (longest + 1)) / 2));
  return range(most + 1).flatMap((value) => parts.write({ number: value }) ?? []);
}

function figuresAt(place: OutsidePlace): Figure[] {
  const { side, index, parts, kinds } = place;
  const token = tokenAt(place);
  const kind = token && kindAmong(kinds, token);
  if (!kind) return [];
  const clue = kind.figure(-1, kind.read(token));
  if (clue.shape === "clue" && !clue.circled) return [{ shape: "outside", side, index, text: clue.text }];
  if (clue.shape !== "token" || clue.look !== "plain" || clue.arrows.length > 0 || !parts.numbers)
    return [{ shape: "outside", side, index, text: token, clue }];
  // A list reads from left to right or downward on every side.
  const texts = facesBack(side) ? clue.texts : clue.texts.toReversed();
  return texts.map((text, depth) => ({ shape: "outside", side, index, text, depth }));
}

/** Lists are written from left to right or downward, so rules read those on these sides backwards, as they do the cells. */
export const facesBack = (side: Side): boolean => side === "right" || side === "bottom";

/** The place with another token, or with none. */
export function holding(
  place: Omit<OutsidePlace, "token" | "parts" | "clue">,
  token: string | undefined,
): OutsidePlace {
  const kind = token === undefined ? undefined : kindAmong(place.kinds, token);
  const written = (token && kind?.parts?.of(kind.read(token))) || {};
  const parts =
    written.numbers && facesBack(place.side) ? { ...written, numbers: written.numbers.toReversed() } : written;
  const clue = typeof parts.number === "number" ? parts.number : undefined;
  return { ...place, token: token?.replace(/^0+(?=\d)/, ""), parts, clue };
}

export function outsidePlaces(
  grid: Grid,
  clueAt: (side: Side, index: number) => number | string | undefined,
  kinds: readonly TokenKind[] = [number],
): OutsidePlace[] {
  return SIDES.flatMap((side) =>
    range(grid.placesOn(side)).map((index) => {
      const cells = grid.lineFrom(side, index);
      const at = { cells, clues: [`${side}:${index + 1}`] };
      const where = `${WHERE[side]} ${index + 1}`;
      return holding({ side, index, kinds, cells, at, where }, clueAt(side, index)?.toString());
    }),
  );
}

export function outsideSpot(grid: Grid, side: Side, index: number): Spot {
  const along = 2 * index + 1;
  if (side === "top" || side === "bottom") return [side === "top" ? -1 : 2 * grid.height + 1, along];
  return [along, side === "left" ? -1 : 2 * grid.width + 1];
}

/** One token at one place, to add to the key's value or take from it. */
export function outsideClue(
  grid: Grid,
  { side, index, at, where }: OutsidePlace,
  token: string,
): Clue<readonly OutsidePlace[]> {
  const setTo =
    (own: string | undefined) =>
    (places: readonly OutsidePlace[]): OutsidePlace[] =>
      places.map((place) => (place.side === side && place.index === index ? holding(place, own) : place));
  return {
    name: `the ${token} ${where}`,
    token,
    at: { clues: at.clues },
    spot: outsideSpot(grid, side, index),
    addTo: setTo(token),
    removeFrom: setTo(undefined),
  };
}
