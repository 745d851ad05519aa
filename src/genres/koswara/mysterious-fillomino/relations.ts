import type { Grid } from "../../../grid/grid.ts";
import { fitsInside, isRectangle } from "../../../grid/shape-tests.ts";
import { freeShapeKey, shapeKey } from "../../../grid/shapes.ts";

type Cells = readonly number[];

/** Something that two regions have in common or not, in either order. */
export interface Relation {
  readonly name: string;
  /** Completes "The two regions ...", and begins with "have". */
  readonly phrase: string;
  /** The answer, where the two sizes alone give it. */
  bySizes(first: number, second: number): boolean | undefined;
  /** The answer, where it follows from how many of the two sizes are odd. */
  byOddSizes?(count: number): boolean | undefined;
  holds(grid: Grid, first: Cells, second: Cells): boolean;
}

function ofSizes(
  name: string,
  phrase: string,
  test: (smaller: number, larger: number) => boolean,
  byOddSizes?: Relation["byOddSizes"],
): Relation {
  const bySizes = (a: number, b: number): boolean => test(Math.min(a, b), Math.max(a, b));
  return { name, phrase, bySizes, byOddSizes, holds: (_, first, second) => bySizes(first.length, second.length) };
}

/** For a relation that fixes the sum or the difference of the sizes. */
const parityOf = (total: number) => (count: number) => (count % 2 === total % 2 ? undefined : false);

const commonFactor = (a: number, b: number): number => (a === 0 ? b : commonFactor(b % a, a));

export const equalSize = ofSizes("equal-size", "have the same size", (a, b) => a === b);
export const sameParity = ofSizes(
  "same-parity",
  "have sizes both odd or both even",
  (a, b) => (b - a) % 2 === 0,
  (count) => count !== 1,
);
export const divisible = ofSizes("divisible", "have sizes of which one divides the other", (a, b) => b % a === 0);
export const coprime = ofSizes(
  "coprime",
  "have sizes with no common factor",
  (a, b) => commonFactor(a, b) === 1,
  (count) => (count === 0 ? false : undefined),
);
export const properlyDivisible = ofSizes(
  "divisible-above-1",
  "have sizes above 1 of which one divides the other",
  (a, b) => a > 1 && b % a === 0,
);
export const kropki = ofSizes(
  "kropki",
  "have sizes that differ by 1 or of which one is twice the other",
  (a, b) => b === a + 1 || b === 2 * a,
);

export const differBy = (gap: number): Relation =>
  ofSizes(`differ-by-${gap}`, `have sizes that differ by exactly ${gap}`, (a, b) => b - a === gap, parityOf(gap));
export const within = (gap: number): Relation =>
  ofSizes(`within-${gap}`, `have sizes that differ by at most ${gap}`, (a, b) => b - a <= gap);
export const ratio = (factor: number): Relation =>
  ofSizes(`ratio-${factor}`, `have sizes of which one is ${factor} times the other`, (a, b) => b === factor * a);
export const sum = (total: number): Relation =>
  ofSizes(`sum-${total}`, `have sizes that add up to ${total}`, (a, b) => a + b === total, parityOf(total));
export const maxSum = (most: number): Relation =>
  ofSizes(`max-sum-${most}`, `have sizes that add up to at most ${most}`, (a, b) => a + b <= most);
export const congruentModulo = (factor: number): Relation =>
  ofSizes(`same-mod-${factor}`, `have sizes that differ by a multiple of ${factor}`, (a, b) => (b - a) % factor === 0);

/** Of two regions of one size: whether `key` is `alike` for them. Up to `allAlike` cells it always is. */
function ofShapes(name: string, phrase: string, key: typeof freeShapeKey, allAlike: number, alike: boolean): Relation {
  return {
    name,
    phrase,
    bySizes: (a, b) => (a !== b ? false : a <= allAlike ? alike : undefined),
    holds: (grid, first, second) =>
      first.length === second.length && (key(grid, first) === key(grid, second)) === alike,
  };
}

export const sameShape = ofShapes(
  "same-shape",
  "have the same shape, turned or mirrored or not",
  freeShapeKey,
  2,
  true,
);
export const otherShape = ofShapes("other-shape", "have one size but different shapes", freeShapeKey, 2, false);
export const samePose = ofShapes("same-pose", "have the same shape and orientation", shapeKey, 1, true);
export const otherPose = ofShapes("other-pose", "have one size but another shape or orientation", shapeKey, 1, false);

export const nested: Relation = {
  name: "nested",
  phrase: "have shapes of which one fits inside the other",
  bySizes: (a, b) => (Math.min(a, b) <= 2 ? true : undefined),
  holds: (grid, first, second) =>
    first.length <= second.length ? fitsInside(grid, first, second) : fitsInside(grid, second, first),
};

export const formRectangle: Relation = {
  name: "form-rectangle",
  phrase: "have cells that together fill a rectangle",
  bySizes: () => undefined,
  holds: (grid, first, second) => isRectangle(grid, [...first, ...second]),
};

export const oneEdge: Relation = {
  name: "one-edge",
  phrase: "have exactly one cell side in common",
  bySizes: () => undefined,
  holds(grid, first, second) {
    const others = new Set(second);
    return first.flatMap((cell) => grid.neighbours(cell)).filter((next) => others.has(next)).length === 1;
  },
};
