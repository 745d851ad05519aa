import { polygonLayer } from "../answers/polygons.ts";
import { groupBy } from "../base/lists.ts";
import { counted, listed } from "../base/words.ts";
import { atOutline } from "../clues/dot-lists.ts";
import { number, unknownNumber } from "../clues/tokens.ts";
import { cellsOf, isConvex, isSlanted, sideVectors, vectorOf } from "../grid/plane.ts";
import { stepsAtAnySlant } from "../grid/steps.ts";
import type { Definition, Encoding } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { sayMiddle, whereabouts } from "../puzzle/line-words.ts";
import { encodeSeams, tilingFaults } from "../rules/tiling.ts";
import { not } from "../sat/literal.ts";
import { candidatesFor, TrapezoidTiling, withNeighbours } from "./teikari/unrectangles/tiling.ts";

/** A line through a clue is no mark: on a large grid there would be millions of them. */
const polygons = polygonLayer((puzzle) => stepsAtAnySlant(puzzle.grid, (cell) => puzzle.hasClue(cell)));

/** Only trapezoids with one clue are made. Unless reasons are wanted, only those that suit it and their neighbours. */
const tiling: Definition<TrapezoidTiling> = (puzzle, model) => {
  const lines = model.get(polygons);
  const sizeAt = (cell: number): number | undefined => (model.explaining ? undefined : puzzle.clues(number).get(cell));
  const homes = new Map(puzzle.grid.points.filter((cell) => puzzle.hasClue(cell)).map((cell) => [cell, sizeAt(cell)]));
  const candidates = candidatesFor(model, lines.steps, homes);
  return new TrapezoidTiling(
    model,
    lines,
    model.explaining ? candidates : withNeighbours(model, lines.steps, candidates),
  );
};

/** The tiling has none for a clue that is not known yet. */
const lacksShapes = ({ doubtful }: Encoding): boolean => doubtful.size > 0;

const trapezoids: Rule = {
  id: "trapezoids",
  // Each use means going through every shape that could lie there.
  weight: 3,
  sentence: "Cut the whole grid into areas with four corners, all on dots, and exactly one slanted side, at any angle.",
  leansOn: ["one-clue"],
  check: ({ grid: { dots } }, board) =>
    tilingFaults(
      board.get(polygons),
      "four-cornered area with exactly one slanted side",
      (polygon) =>
        polygon.length === 4 && isConvex(dots, polygon) && sideVectors(dots, polygon).filter(isSlanted).length === 1,
    ),
  encode({ grid }, model) {
    if (lacksShapes(model)) return;
    const tiles = model.shared(tiling);
    model.because(() => ({ at: {}, message: "Areas do not overlap." }));
    tiles.noOverlap();
    for (const cell of grid.points) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `All of ${grid.name(cell)} must be covered by areas with one slanted side and one clue.`,
      }));
      tiles.covered(cell);
    }
    const { steps } = model.get(polygons);
    // The slanted steps are thousands, and nobody rules them out one by one.
    const isPlain = (step: number): boolean => isSlanted(vectorOf(grid.dots, ...steps.edges[step]));
    encodeSeams(model, steps, tiles, "trapezoid with one clue", isPlain);
  },
};

const oneClue: Rule = {
  id: "one-clue",
  sentence: "Each area holds exactly one clue, and no slanted side cuts a cell with a clue.",
  leansOn: ["trapezoids"],
  *check(puzzle, board) {
    const { grid } = puzzle;
    const cutClues = new Set<number>();
    for (const polygon of board.get(polygons).polygons) {
      const { whole, cut } = cellsOf(grid, polygon);
      for (const cell of cut) if (puzzle.hasClue(cell)) cutClues.add(cell);
      const held = whole.filter((cell) => puzzle.hasClue(cell));
      if (held.length === 1) continue;
      const clues = held.length === 0 ? "no whole clue" : `the clues at ${listed(held.map((cell) => grid.name(cell)))}`;
      yield {
        at: { ...atOutline(polygon), cells: held },
        message: `The area at ${sayMiddle(grid, polygon)} holds ${clues}.`,
      };
    }
    for (const cell of cutClues)
      yield { at: { cells: [cell] }, message: `A slanted side cuts the clue at ${grid.name(cell)}.` };
  },
  encode(_, model) {
    if (lacksShapes(model)) return;
    const { steps } = model.get(polygons);
    for (const step of steps.edges.keys()) {
      model.because(() => ({
        at: steps.place([step]),
        message: `The areas on the two sides of a line ${whereabouts(steps.grid, steps.segment(step))} cannot hold the same clue.`,
      }));
      model.shared(tiling).kindsDiffer(step);
    }
  },
};

const cellCount: Rule = {
  id: "cell-count",
  sentence: "A number tells how many cells its area covers, wholly or in part. A ? stands for any number.",
  leansOn: ["trapezoids", "one-clue"],
  *check(puzzle, board) {
    const { grid } = puzzle;
    for (const polygon of board.get(polygons).polygons) {
      const { whole, cut } = cellsOf(grid, polygon);
      const size = whole.length + cut.length;
      for (const cell of whole) {
        const wanted = puzzle.clues(number).get(cell) ?? size;
        if (wanted === size) continue;
        const message = `The area of the ${wanted} at ${grid.name(cell)} reaches into ${counted(size, "cell")}.`;
        yield { at: { ...atOutline(polygon), cells: [cell] }, message };
      }
    }
  },
  encode(puzzle, model) {
    if (lacksShapes(model)) return;
    const around = groupBy(model.shared(tiling).tiles, ({ kind }) => kind);
    for (const [cell, wanted] of puzzle.clues(number)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The area of the ${wanted} at ${puzzle.grid.name(cell)} reaches into ${counted(wanted, "cell")}.`,
      }));
      for (const { size, used } of around.get(cell) ?? []) if (size !== wanted) model.require(not(used));
    }
  },
};

export const unrectangles: Genre = {
  id: "unrectangles",
  name: "Unrectangles",
  inventor: "Arvi Teikari",
  grid: [number, unknownNumber],
  answer: [polygons],
  rules: [trapezoids, oneClue, cellCount],
  recipe: { seeds: [{ tokens: ["?"], share: 0.13, becomes: [number] }] },
  example: `
    grid: |
      ? . . . . .
      . ? ? . . .
      . . ? . . .
      . . ? . 5 .
      ? . . . . .
      . 9 . . . .`,
};
