import { shading } from "../answers/shading.ts";
import { groupBy, windows } from "../base/lists.ts";
import { counted, listed } from "../base/words.ts";
import { blobs } from "../clues/area-layouts.ts";
import { areas, areasAs, isFirstOfArea } from "../clues/areas.ts";
import { number } from "../clues/tokens.ts";
import type { Grid } from "../grid/grid.ts";
import { freeShapeKey, shapeKey } from "../grid/shapes.ts";
import { atMost } from "../model/counts.ts";
import type { Encoding } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { countingShortcuts, givenSizes, pieceSizes } from "../rules/piece-sizes.ts";
import { treeThroughAreas } from "../rules/shaded-tree.ts";
import { type Lit, not } from "../sat/literal.ts";
import { treesBySize } from "./teikari/litsalike/trees.ts";

/** By size: how many shapes hold neither a ring nor a 2x2 block, turned and mirrored copies counted as one. */
export const TREE_SHAPES = [0, 1, 1, 2, 4, 11, 27, 83];

/** Small shapes are scarce, so their places are listed. Larger ones seldom repeat, and are dealt with when they do. */
const LARGEST_LISTED = 5;
const MOST_LISTED_PER_CELL = 12;

const sizes = pieceSizes(() => LARGEST_LISTED);

/** The pieces that share a shape, in groups of two or more. Sizes are compared first, which is far cheaper. */
function twinsAmong(grid: Grid, pieces: readonly number[][]): number[][][] {
  return [...groupBy(pieces, (piece) => piece.length).values()]
    .flatMap((rivals) => (rivals.length < 2 ? [] : [...groupBy(rivals, (piece) => freeShapeKey(grid, piece)).values()]))
    .filter((twins) => twins.length > 1);
}

/** The places that the small shapes could take, each with its literal. An area that has a listed size takes one. */
function listedPieces(puzzle: Puzzle, model: Encoding): { area: number; cells: number[]; used: Lit }[] {
  const { grid } = puzzle;
  const shaded = model.get(shading);
  const { is } = model.shared(sizes);
  const given = model.explaining ? undefined : givenSizes(puzzle);
  return puzzle.get(areas).all.flatMap((inside, area) => {
    model.solver.budget.check();
    const only = given?.get(area);
    if (only !== undefined && only > LARGEST_LISTED) return [];
    const trees = treesBySize(grid.restrictedTo(inside), only ?? LARGEST_LISTED, MOST_LISTED_PER_CELL * inside.length);
    return trees.flatMap((alike, i) => {
      const size = i + 1;
      if (TREE_SHAPES[size] === 1 || size !== (only ?? size)) return [];
      const pieces = alike
        .map((tree) => tree.map((vertex) => inside[vertex]))
        .map((cells) => ({ area, cells, used: model.and([is(area, size), ...cells.map((cell) => shaded[cell])]) }));
      model.shortcut(() => model.clause([not(is(area, size)), ...pieces.map(({ used }) => used)]));
      return pieces;
    });
  });
}

/** Rejects each candidate in which two areas have one shape. */
function forbidTwinsLazily(puzzle: Puzzle, model: Encoding): void {
  const { grid } = puzzle;
  const { all, indexAt } = puzzle.get(areas);
  const shaded = model.get(shading);
  const outlineOf = (piece: readonly number[], holds: (lit: Lit) => boolean): Lit[] => {
    const near = piece.flatMap((cell) => grid.neighbours(cell)).filter((cell) => indexAt[cell] === indexAt[piece[0]]);
    return [...piece, ...near].map((cell) => (holds(shaded[cell]) ? shaded[cell] : not(shaded[cell])));
  };
  model.lazily((holds) => {
    const pieces = all
      .map((cells) => cells.filter((cell) => holds(shaded[cell])))
      .filter((piece) => grid.restrictedTo(piece).groups(() => true).length === 1);
    for (const twins of twinsAmong(grid, pieces)) {
      for (const pair of windows(twins, 2)) model.forbid(pair.flatMap((piece) => outlineOf(piece, holds)));
    }
  });
}

const distinctShapes: Rule = {
  id: "distinct-shapes",
  sentence: "No two areas have the same shape of shaded cells, not even turned or mirrored.",
  leansOn: ["area-connected"],
  *check(puzzle, board) {
    const { grid } = puzzle;
    const { yes, no } = board.get(shading);
    const pieces = puzzle
      .get(areas)
      .all.filter((cells) => cells.some(yes) && cells.every((cell) => yes(cell) || no(cell)))
      .map((cells) => cells.filter(yes));
    for (const [first, ...twins] of twinsAmong(grid, pieces)) {
      for (const twin of twins) {
        const message = `The shaded cells at ${grid.name(first[0])} and at ${grid.name(twin[0])} have the same shape.`;
        yield { at: { cells: [...first, ...twin] }, message };
      }
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const told = model.shared(sizes);
    const quota = (size: number): number => TREE_SHAPES[size] ?? Number.POSITIVE_INFINITY;
    forbidTwinsLazily(puzzle, model);
    model.shortcut(() => countingShortcuts(puzzle, model, told, quota));
    for (const size of [1, 2]) {
      model.because(() => ({ at: {}, message: `At most one area has just ${counted(size, "shaded cell")}.` }));
      const alike = told.counts.map((_, area) => told.is(area, size));
      atMost(model, alike, 1);
    }
    const asPlaced = groupBy(listedPieces(puzzle, model), ({ cells }) => shapeKey(grid, cells));
    for (const turns of groupBy(asPlaced.values(), ([{ cells }]) => freeShapeKey(grid, cells)).values()) {
      const byArea = [...groupBy(turns.flat(), ({ area }) => area).values()];
      if (byArea.length < 2) continue;
      const { cells } = turns[0][0];
      model.because(() => ({
        at: {},
        message: `At most one area has the shape that ${listed(cells.toSorted((a, b) => a - b).map((cell) => grid.name(cell)))} would make.`,
      }));
      const takers = byArea.map((pieces) => model.or(pieces.map(({ used }) => used)));
      atMost(model, takers, 1);
    }
  },
};

export const litsalike: Genre = {
  id: "litsalike",
  name: "LITSalike",
  inventor: "Arvi Teikari",
  grid: [number],
  keys: [areasAs(blobs((grid) => grid.size / (2.5 + grid.height / 2)))],
  answer: [shading],
  rules: [...treeThroughAreas, distinctShapes],
  recipe: { isPlaceForClue: isFirstOfArea, plainRules: treeThroughAreas },
  example: `
    grid: |
      . . . . 6 .
      4 . . . . .
      . . . . . .
      4 . . . . 4
      . . . . . .
      . . . . . .
    regions: |
      a b b b c c
      d d b c c c
      d d d d c c
      e e d d d f
      e e d g f f
      e e d g g f`,
};
