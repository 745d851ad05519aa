// A Penpa+ link is a drawing with no rules. This is that drawing, free of point numbers and of rotation.

import { range } from "../../../base/lists.ts";
import type { Direction } from "../../../grid/lattice.ts";

/** Down and across, in half cells: the middle of a cell is odd in both, and a dot is even in both. */
export type Point = readonly [y: number, x: number];

export type Tone = "white" | "black" | "grey" | "dashed";

export interface TextMark {
  readonly kind: "text";
  readonly at: Point;
  readonly text: string;
  /** `small` stands in a corner or at a side of a cell, `long` runs on to the right, and `tapa` is spread over the cell. */
  readonly size: "normal" | "medium" | "small" | "long" | "tapa";
  readonly isLight?: boolean;
  readonly ring?: Tone;
  readonly direction?: Direction;
}

export interface SymbolMark {
  readonly kind: "symbol";
  readonly at: Point;
  /** Penpa+'s name for it, such as `circle_M`. */
  readonly shape: string;
  readonly variant: number;
  /** It lies under the lines. */
  readonly isBehind?: boolean;
  /** Where an arrow or the tip of a sign points. */
  readonly direction?: Direction;
}

export interface LineMark {
  readonly kind: "line";
  readonly at: Point;
  readonly to: Point;
  readonly layer: "line" | "lineE" | "wall" | "cage" | "deletelineE";
  readonly style: number;
}

export interface PathMark {
  readonly kind: "path";
  readonly at: Point;
  readonly points: readonly Point[];
  readonly layer: "thermo" | "nobulbthermo" | "arrows" | "direction" | "squareframe" | "polygon" | "killercages";
}

export type Mark =
  | TextMark
  | SymbolMark
  | LineMark
  | PathMark
  | { readonly kind: "shade"; readonly at: Point; readonly colour: number }
  /** A cell that is missing from the board. */
  | { readonly kind: "hole"; readonly at: Point }
  /** Something that no genre of ours has. */
  | { readonly kind: "other"; readonly at: Point; readonly name: string };

export interface Drawing {
  /** The middles of the board's cells. */
  readonly cells: readonly Point[];
  readonly marks: readonly Mark[];
}

/** Penpa+'s numbers for colours and styles. */
export const COLOURS = { darkGrey: 1, lightGrey: 3, black: 4, red: 6, grey: 8 } as const;
export const SHADES: readonly number[] = [COLOURS.darkGrey, COLOURS.lightGrey, COLOURS.black, COLOURS.grey];
export const VARIANTS = { white: 1, black: 2, grey: 3, dashed: 4 } as const;
export const WALL = 2;
export const WALL_STYLES: readonly number[] = [WALL, 21];
/** The styles in which people draw the lines of the grid itself. */
export const THIN_STYLES: readonly number[] = [1, 11, 12, 80];

const TONES: Readonly<Record<Tone, readonly number[]>> = {
  white: [1, 6, 8, 10, 13],
  black: [2],
  grey: [3, 5, 9],
  dashed: [4],
};

/** The tone of a plain shape of this family, such as a circle of any size. */
export function toneOf(mark: Mark, family: "circle" | "square"): Tone | undefined {
  if (mark.kind !== "symbol" || !mark.shape.startsWith(`${family}_`)) return undefined;
  return (Object.keys(TONES) as Tone[]).find((tone) => TONES[tone].includes(mark.variant));
}

export const isTapa = (mark: Mark): boolean => mark.kind === "text" && mark.size === "tapa";

export const pointsOf = (mark: Mark): readonly Point[] =>
  mark.kind === "line" ? [mark.at, mark.to] : mark.kind === "path" ? mark.points : [mark.at];

export const keyOf = ([y, x]: Point): string => `${y},${x}`;
export const middleOf = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
export const moved = ([y, x]: Point, down: number, across: number): Point => [y + down, x + across];
export const sidesAround = ([y, x]: Point): Point[] => [
  [y - 1, x],
  [y, x + 1],
  [y + 1, x],
  [y, x - 1],
];

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** A line in pieces, cut wherever it passes a point of the same kind as its ends. */
export function stepsOf(from: Point, to: Point): [Point, Point][] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const count = down % 2 === 0 && across % 2 === 0 ? gcd(down / 2, across / 2) : 1;
  const after = (steps: number): Point => moved(from, (steps * down) / count, (steps * across) / count);
  return range(count).map((step) => [after(step), after(step + 1)]);
}

export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function boxOf(points: readonly Point[]): Box {
  const furthest = (axis: 0 | 1, pick: (a: number, b: number) => number): number =>
    points.reduce((most, point) => pick(most, point[axis]), points[0][axis]);
  return {
    top: furthest(0, Math.min),
    left: furthest(1, Math.min),
    bottom: furthest(0, Math.max),
    right: furthest(1, Math.max),
  };
}
