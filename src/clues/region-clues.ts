import { wholeNumber } from "../notation/field.ts";
import type { TokenKind } from "../puzzle/genre.ts";
import { numbersFor } from "./tokens.ts";

export type NumberOrUnknown = number | "?";

const numberOrUnknown = (text: string): NumberOrUnknown | undefined => (text === "?" ? text : wholeNumber(text));

/** A circle and a clue in one cell, each with a meaning of its own. */
export const clueInCircle: TokenKind<NumberOrUnknown> = {
  id: "clue-in-circle",
  syntax: "on o?",
  meaning: "a circle with a number or a ? in it, such as o3",
  samples: ["o0", "o1", "o2", "o3", "o?"],
  sharper: (current, grid) => (current === "o" ? numbersFor(grid, 0, 16).map((count) => `o${count}`) : []),
  read: (token) => (token.startsWith("o") ? numberOrUnknown(token.slice(1)) : undefined),
  figure: (cell, value) => ({ shape: "clue", cell, text: `${value}`, circled: true }),
};

export interface SizeAndCorners {
  readonly size: NumberOrUnknown;
  readonly corners: NumberOrUnknown;
}

export const sizeAndCorners: TokenKind<SizeAndCorners> = {
  id: "size-and-corners",
  syntax: "n/n",
  meaning: "a size and a count of concave corners, such as 5/1; either may be ?",
  samples: ["?/?", "?/0", "?/1", "?/2", "1/0", "2/?", "3/1", "4/?", "4/0", "5/2"],
  sharper(current, grid) {
    const [size, corners] = current.split("/");
    if (size === "?") return numbersFor(grid, 1).map((cells) => `${cells}/${corners}`);
    return corners === "?" ? numbersFor(grid).map((count) => `${size}/${count}`) : [];
  },
  vaguer: (token) => [token.replace(/^\d+/, "?"), token.replace(/\d+$/, "?")].filter((other) => other !== token),
  read(token) {
    const [size, corners, ...rest] = token.split("/").map(numberOrUnknown);
    return size === undefined || corners === undefined || rest.length > 0 ? undefined : { size, corners };
  },
  figure: (cell, { size, corners }) => ({ shape: "clue-pair", cell, circled: `${size}`, plain: `${corners}` }),
};
