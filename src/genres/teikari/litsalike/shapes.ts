import { shading } from "../../../answers/shading.ts";
import { groupBy, windows } from "../../../base/lists.ts";
import { counted, listed } from "../../../base/words.ts";
import { areas } from "../../../clues/areas.ts";
import type { Grid } from "../../../grid/grid.ts";
import { freeShapeKey, shapeKey } from "../../../grid/shapes.ts";
import { atMost } from "../../../model/counts.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import type { Lit } from "../../../sat/literal.ts";
import { FALSE, not } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";
import { countingShortcuts, givenSizes, noteTakers, pieceSizes } from "../limited-alike/piece-sizes.ts";
import { AREA_CONNECTED, TREE } from "../limited-alike/tree.ts";
import { treesBySize } from "../limited-alike/trees.ts";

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

export const distinctShapes: Strategy = {
  of: ruleOf("litsalike", "distinct-shapes"),
  needs: [AREA_CONNECTED],
  alongside: [...TREE],
  encode(puzzle, model) {
    const { grid } = puzzle;
    const told = model.shared(sizes);
    const quota = (size: number): number => TREE_SHAPES[size] ?? Number.POSITIVE_INFINITY;
    forbidTwinsLazily(puzzle, model);
    model.shortcut(() => countingShortcuts(puzzle, model, told, quota));
    for (const size of [1, 2]) {
      model.because(() => ({ at: {}, message: `At most one area has just ${counted(size, "shaded cell")}.` }));
      const alike = told.counts.map((_, area) => told.is(area, size));
      noteTakers(puzzle, model, alike, 1, () => `just ${counted(size, "shaded cell")}`);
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
        fault: `Two areas are left with one shape of ${cells.length} cells.`,
      }));
      const takers = byArea.map((pieces) => model.or(pieces.map(({ used }) => used)));
      const takerOf = (area: number): Lit => takers[byArea.findIndex(([piece]) => piece.area === area)] ?? FALSE;
      noteTakers(
        puzzle,
        model,
        told.counts.map((_, area) => takerOf(area)),
        1,
        () => `this shape of ${cells.length} cells`,
      );
      atMost(model, takers, 1);
    }
  },
};
