import { checkBudget } from "../../base/budget.ts";
import { counted } from "../../base/words.ts";
import type { Lattice } from "../../grid/lattice.ts";
import {
  bendsOf,
  degreesOf,
  hasCoveringPath,
  hasHole,
  holdsBlock,
  isRectangle,
  isSnake,
  isSymmetric,
  isTree,
  ORIENTATIONS,
} from "../../grid/shape-tests.ts";
import { type Bounds, boundsOf } from "../../grid/shapes.ts";
import { anyOf, bend, block, both, fork, notch, run, sizedAtLeast, tip } from "./features.ts";
import { counting, none, type Property, some, surveyed } from "./property.ts";
import { mapsToItself } from "./symmetry.ts";

type Test = (lattice: Lattice, cells: readonly number[], tick?: () => void) => boolean;

/** The fewest cells that can shut one in. */
export const SMALLEST_RING = 7;

function shape(name: string, phrase: string, test: Test, hints: Partial<Property> = {}): Property {
  const small = surveyed(test);
  return {
    ...hints,
    name,
    phrase,
    holds: ({ grid }, cells, tick = checkBudget) => test(grid, cells, tick),
    bySize: (size) => hints.bySize?.(size) ?? small?.(size),
  };
}

const boxed =
  (test: (bounds: Bounds) => boolean): Test =>
  (lattice, cells) =>
    test(boundsOf(lattice, cells));

export const rectangle = shape("rectangle", "is a rectangle", isRectangle, {
  ifSo: [none(notch)],
  ifNot: [some(notch)],
});

export const square = shape(
  "square",
  "is a square",
  (lattice, cells) => isRectangle(lattice, cells) && boundsOf(lattice, cells).width ** 2 === cells.length,
  { bySize: (size) => (Number.isInteger(Math.sqrt(size)) ? undefined : false), ifSo: [none(notch)] },
);

export const straight = shape(
  "straight",
  "is a straight line of cells",
  (lattice, cells) => bendsOf(lattice, cells) === 0,
  {
    lasting: false,
    ifSo: [none(bend)],
    ifNot: [some(bend)],
  },
);

/** Every region with a ring or a hole has such a cell. */
const ringCorner = both(notch, sizedAtLeast(SMALLEST_RING));
const thin = [none(block), none(fork), some(tip)];

export const snake = shape("snake", "is a snake, one cell wide with no branch or ring", isSnake, {
  lasting: false,
  ifSo: thin,
  ifNot: [some(anyOf(block, fork, ringCorner))],
});

export const strictSnake = shape(
  "strict-snake",
  "is a snake that does not touch itself, even at a corner",
  (lattice, cells) => isSnake(lattice, cells) && !hasHole(lattice, cells),
  { ifSo: thin, ifNot: [some(anyOf(block, fork, ringCorner))] },
);

export const bending = (bends: number): Property =>
  shape(
    `bends-${bends}`,
    `is a snake with exactly ${counted(bends, "bend")}`,
    (lattice, cells) => isSnake(lattice, cells) && bendsOf(lattice, cells) === bends,
    { ifSo: [...thin, counting(bend, bends, bends)] },
  );

export const ell: Property = { ...bending(1), name: "ell", phrase: "is an L, one cell wide" };

export const tee = shape(
  "tee",
  "is a T, one cell wide",
  (lattice, cells) => isTree(lattice, cells) && bendsOf(lattice, cells) === 1 && degreesOf(lattice, cells).includes(3),
  { ifSo: [none(block), counting(bend, 1, 1), some(fork)] },
);

export const tree = shape("tree", "is a tree, with no 2x2 block and no ring", isTree, {
  lasting: false,
  ifSo: [none(block)],
  ifNot: [some(anyOf(block, ringCorner))],
});

export const path = shape("path", "is coverable by one path that visits each of its cells once", hasCoveringPath, {
  ifSo: [counting(tip, 0, 2)],
  ifNot: [some(fork)],
});

export const holds2x2 = shape("holds-2x2", "has a 2x2 block", (lattice, cells) => holdsBlock(lattice, cells, 2, 2), {
  lasting: true,
  ifSo: [some(block)],
  ifNot: [none(block)],
});

export const branched = shape(
  "branched",
  "has a cell beside three or four of its others",
  (lattice, cells) => degreesOf(lattice, cells).some((degree) => degree > 2),
  { lasting: true, ifSo: [some(fork)], ifNot: [none(fork)] },
);

export const holed = shape("holed", "has a hole", hasHole, {
  bySize: (size) => (size < SMALLEST_RING ? false : undefined),
  ifSo: [counting(notch, 3)],
});

export const ending = (ends: number): Property =>
  shape(
    `ends-${ends}`,
    `has exactly ${counted(ends, "cell")} beside at most one of its others`,
    (lattice, cells) => degreesOf(lattice, cells).filter((degree) => degree < 2).length === ends,
    { ifSo: [counting(tip, ends, ends)], ifNot: ends === 0 ? [some(tip)] : [] },
  );

export function running(length: number): Property {
  const start = run(length);
  return shape(
    `run-${length}`,
    `has ${counted(length, "cell")} in a straight line`,
    (lattice, cells) => holdsBlock(lattice, cells, 1, length) || holdsBlock(lattice, cells, length, 1),
    { lasting: true, bySize: (size) => (size < length ? false : undefined), ifSo: [some(start)], ifNot: [none(start)] },
  );
}

export const boxedIn = (side: number): Property =>
  shape(
    `within-box-${side}`,
    `is small enough for a ${side}x${side} box`,
    boxed(({ height, width }) => Math.max(height, width) <= side),
    { lasting: false, bySize: (size) => (size > side * side ? false : undefined), ifSo: [none(run(side + 1))] },
  );

export const squareBox = shape(
  "square-box",
  "is as wide as it is tall",
  boxed(({ height, width }) => height === width),
);
export const wide = shape(
  "wide",
  "is wider than it is tall",
  boxed(({ height, width }) => width > height),
);
export const tall = shape(
  "tall",
  "is taller than it is wide",
  boxed(({ height, width }) => height > width),
);

const symmetric = (name: string, phrase: string, ...orientations: number[]): Property =>
  shape(name, phrase, (lattice, cells) => isSymmetric(lattice, cells, orientations), {
    ifSo: [mapsToItself(orientations)],
    ifNot: orientations.includes(ORIENTATIONS.halfTurn) ? [some(notch)] : [],
  });

const { halfTurn: half, quarterTurn: quarter, leftRight, topBottom, diagonal, antidiagonal } = ORIENTATIONS;
const mirrors = [leftRight, topBottom, diagonal, antidiagonal];

export const halfTurn = symmetric("half-turn", "is the same after a half turn", half);
export const quarterTurn = symmetric("quarter-turn", "is the same after a quarter turn", quarter);
export const mirror = symmetric("mirror", "is its own mirror image in some axis", ...mirrors);
export const anySymmetry = symmetric("any-symmetry", "is the same after some turn or mirroring", half, ...mirrors);
export const straightMirror = symmetric(
  "mirror-straight",
  "is its own mirror image in a level or upright axis",
  leftRight,
  topBottom,
);
export const slantedMirror = symmetric(
  "mirror-slanted",
  "is its own mirror image in a slanted axis",
  diagonal,
  antidiagonal,
);
export const SINGLE_MIRRORS = [
  symmetric("mirror-left-right", "is the same with left and right swapped", leftRight),
  symmetric("mirror-top-bottom", "is the same with top and bottom swapped", topBottom),
  symmetric("mirror-diagonal", "is its own mirror image in an axis that falls to the right", diagonal),
  symmetric("mirror-antidiagonal", "is its own mirror image in an axis that rises to the right", antidiagonal),
];

/** Those without a parameter. */
export const SHAPE_PROPERTIES: readonly Property[] = [
  ...[
    rectangle,
    square,
    straight,
    ell,
    tee,
    snake,
    strictSnake,
    tree,
    path,
    holds2x2,
    branched,
    holed,
    squareBox,
    wide,
    tall,
  ],
  ...[halfTurn, quarterTurn, mirror, straightMirror, slantedMirror, anySymmetry, ...SINGLE_MIRRORS],
];
