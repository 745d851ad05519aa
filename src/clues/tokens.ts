import { range } from "../base/lists.ts";
import type { Grid } from "../grid/grid.ts";
import { DIRECTIONS, type Direction } from "../grid/lattice.ts";
import { LARGEST_NUMBER, wholeNumber } from "../notation/field.ts";
import type { CircleStyle, Figure } from "../puzzle/figure.ts";
import type { TokenKind } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/** By direction. */
export const ARROWS = "^>v<";
export const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Of the digits. */
export const LARGEST_SUM = 45;

/** The numbers worth trying as a clue. Larger ones make for tedious counting. */
export function numbersFor(grid: Grid, least = 0, most = LARGEST_NUMBER): string[] {
  const usual = Math.max(9, grid.height + grid.width);
  const last = Math.min(Math.floor(most), least > usual ? least + usual : usual);
  return range(last + 1 - least).map((i) => `${least + i}`);
}

/** A number in a cell. Whatever its options, rules find it as `number`. */
export function numberToken({ least = 0, most = LARGEST_NUMBER, circled = false } = {}): TokenKind<number> {
  const bounds = most < LARGEST_NUMBER ? ` (${least} to ${most})` : least > 0 ? ` (${least} or more)` : "";
  const read = (token: string): number | undefined => {
    const value = wholeNumber(token);
    return value !== undefined && value >= least && value <= most ? value : undefined;
  };
  return {
    id: "number",
    name: "number",
    parts: {
      names: ["number"],
      of: (value) => ({ number: value }),
      write: (parts) => read(`${parts.number}`)?.toString(),
    },
    syntax: `n${bounds}`,
    meaning: circled ? "a circled number" : "a number",
    samples: range(6)
      .map((i) => (least > 5 ? least + i : i))
      .filter((value) => value >= least && value <= most)
      .map(String),
    sharper: (current, grid) => (wholeNumber(current) === undefined ? numbersFor(grid, least, most) : []),
    vaguer: () => (circled ? ["o"] : []),
    read,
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

const named = (name: string, kind: TokenKind<true>): TokenKind<true> => ({ ...kind, name });

export const number = numberToken();
export const unknownNumber = named("unknown", symbolToken("?", "a number that is not told"));
export const blocked = named(
  "blocked",
  symbolToken("#", "a blocked cell", (cell) => ({ shape: "fill", cell, tone: "blocked" })),
);
/** Rules find it as `blocked`. */
export const greyCell = named(
  "blocked",
  symbolToken("#", "a grey cell", (cell) => ({ shape: "fill", cell, tone: "grey" })),
);
export const emptyCircle = named("circle", circleToken("o", "an empty circle", "plain"));
export const whiteCircle = named("white", circleToken("w", "a white circle", "white"));
export const blackCircle = named("black", circleToken("b", "a black circle", "black"));

export const closesCell = ({ id, takesNoAnswer }: TokenKind): boolean => id === blocked.id || takesNoAnswer === true;

/** Whether a cell's clue leaves no room for an answer. */
export function closedCells(puzzle: Puzzle): (cell: number) => boolean {
  const closed = new Set(puzzle.genre.grid.filter(closesCell).flatMap((kind) => [...puzzle.clues(kind).keys()]));
  return (cell) => closed.has(cell);
}

export const letter: TokenKind<string> = {
  id: "letter",
  name: "letter",
  parts: { names: ["letter"], of: (value) => ({ letter: value }), write: (parts) => letter.read(parts.letter ?? "") },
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
  name: "arrow",
  parts: {
    names: ["number", "arrow"],
    of: ({ direction, count }) => ({ arrow: direction, ...(count !== undefined && { number: count }) }),
    write(parts) {
      const token = `${parts.number ?? "?"}${ARROWS[parts.arrow ?? -1]}`;
      return arrow.read(token) && token;
    },
  },
  syntax: "n^ n> nv n<",
  meaning: "a number with an arrow; n may be ?",
  samples: ["0^", "1>", "1v", "0<", "?>"],
  sharper: (current, grid) =>
    arrow.read(current)
      ? []
      : numbersFor(grid, 0, Math.max(grid.height, grid.width) / 2)
          .flatMap((count) => [...ARROWS].map((way) => count + way))
          .reverse(),
  read(token) {
    const direction: Direction | undefined = DIRECTIONS[ARROWS.indexOf(token.slice(-1))];
    const count = wholeNumber(token.slice(0, -1));
    if (direction === undefined || (count === undefined && token.slice(0, -1) !== "?")) return undefined;
    return { direction, count };
  },
  figure: (cell, { direction, count }) => ({ shape: "arrow", cell, direction, text: `${count ?? "?"}` }),
};
