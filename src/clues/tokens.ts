import { range } from "../base/lists.ts";
import type { Grid } from "../grid/grid.ts";
import { DIRECTIONS, type Direction } from "../grid/lattice.ts";
import { LARGEST_NUMBER, wholeNumber } from "../notation/field.ts";
import type { CircleStyle, Figure } from "../puzzle/figure.ts";
import type { TokenKind } from "../puzzle/genre.ts";

/** The numbers worth trying as a clue. Larger ones make for tedious counting. */
export function numbersFor(grid: Grid, least = 0, most = LARGEST_NUMBER): string[] {
  return range(Math.min(Math.floor(most), Math.max(9, grid.height + grid.width)) + 1)
    .slice(least)
    .map(String);
}

/** A number in a cell. Whatever its options, rules find it as `number`. */
export function numberToken({ least = 0, most = LARGEST_NUMBER, circled = false } = {}): TokenKind<number> {
  const bounds = most < LARGEST_NUMBER ? ` (${least} to ${most})` : least > 0 ? ` (${least} or more)` : "";
  return {
    id: "number",
    syntax: `n${bounds}`,
    meaning: circled ? "a circled number" : "a number",
    samples: [0, 1, 2, 3, 4, 5].filter((value) => value >= least && value <= most).map(String),
    sharper: (current, grid) => (wholeNumber(current) === undefined ? numbersFor(grid, least, most) : []),
    vaguer: () => (circled ? ["o"] : []),
    read(token) {
      const value = wholeNumber(token);
      return value !== undefined && value >= least && value <= most ? value : undefined;
    },
    figure: (cell, value) => ({ shape: "clue", cell, text: `${value}`, circled }),
  };
}

/** A clue that is one fixed token. It is drawn as that token unless `figure` says otherwise. */
export function symbolToken(
  token: string,
  meaning: string,
  figure: (cell: number) => Figure = (cell) => ({ shape: "clue", cell, text: token }),
): TokenKind<true> {
  return { id: token, syntax: token, meaning, samples: [token], read: (text) => text === token || undefined, figure };
}

export function circleToken(token: string, meaning: string, style: CircleStyle): TokenKind<true> {
  return symbolToken(token, meaning, (cell) => ({ shape: "circle", cell, style }));
}

export const number = numberToken();
export const unknownNumber = symbolToken("?", "a number that is not told");
export const blocked = symbolToken("#", "a blocked cell", (cell) => ({ shape: "fill", cell, tone: "blocked" }));
/** Rules find it as `blocked`. */
export const greyCell = symbolToken("#", "a grey cell", (cell) => ({ shape: "fill", cell, tone: "grey" }));
export const emptyCircle = circleToken("o", "an empty circle", "plain");
export const whiteCircle = circleToken("w", "a white circle", "white");
export const blackCircle = circleToken("b", "a black circle", "black");

export const letter: TokenKind<string> = {
  id: "letter",
  syntax: "A to Z",
  meaning: "a capital letter",
  samples: ["A", "B", "C"],
  read: (token) => (/^[A-Z]$/.test(token) ? token : undefined),
  figure: (cell, text) => ({ shape: "clue", cell, text }),
};

export interface Arrow {
  readonly direction: Direction;
  /** Undefined for `?`. */
  readonly count: number | undefined;
}

export const arrow: TokenKind<Arrow> = {
  id: "arrow",
  syntax: "n^ n> nv n<",
  meaning: "a number with an arrow; n may be ?",
  samples: ["0^", "1>", "1v", "0<", "?>"],
  sharper: (current, grid) =>
    arrow.read(current)
      ? []
      : numbersFor(grid, 0, Math.max(grid.height, grid.width) / 2)
          .flatMap((count) => [..."^>v<"].map((way) => count + way))
          .reverse(),
  read(token) {
    const direction: Direction | undefined = DIRECTIONS["^>v<".indexOf(token.slice(-1))];
    const count = wholeNumber(token.slice(0, -1));
    if (direction === undefined || (count === undefined && token.slice(0, -1) !== "?")) return undefined;
    return { direction, count };
  },
  figure: (cell, { direction, count }) => ({ shape: "arrow", cell, direction, text: `${count ?? "?"}` }),
};
