// Regions that are rectangles.
import { regions } from "../../answers/regions.ts";
import { counted } from "../../base/words.ts";
import { numbersIn } from "../../clues/parts.ts";
import { closedCells } from "../../clues/tokens.ts";
import { edgesIn } from "../../model/division.ts";
import { coveredByPlacement, type Placements, placementsOf } from "../../model/placements.ts";
import type { Definition } from "../../puzzle/encoding.ts";
import { sayPoint } from "../../puzzle/line-words.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Strategy } from "../../rules/tuning.ts";
import { not } from "../../sat/literal.ts";
import { ruleOf } from "../patterns.ts";

const [PARTITION, RECTANGLES, ONE_CLUE, SIZE] = ["partition", "rectangles", "one-clue", "region-size"].map((id) =>
  ruleOf("shikaku", id),
);

/** A region without a concave corner is a rectangle. */
const noConcaveCorner: Strategy = {
  of: RECTANGLES,
  needs: [PARTITION],
  encode({ grid }, model) {
    const { joined } = model.get(regions);
    for (const corner of grid.points.filter((cell) => grid.offset(cell, 1, 1) >= 0)) {
      const block = [corner, corner + 1, corner + grid.width + 1, corner + grid.width];
      const [dot, lits] = [grid.corners(block[2])[0], edgesIn(grid, block).map((edge) => joined[edge])];
      model.because(() => ({
        at: { cells: block },
        message: `Regions are rectangles, so none bends round ${sayPoint(grid.dots, dot)}.`,
      }));
      for (let i = 0; i < 4; i++)
        for (const other of [2, 3]) model.clause([not(lits[i]), not(lits[(i + 1) % 4]), lits[(i + other) % 4]]);
    }
  },
};

const MOST_LISTED_CELLS = 1_000_000;
const listed = new WeakMap<Puzzle, number[][] | undefined>();

/** The rectangles of open cells that hold one clue and have its size, unless they are too many. */
function cluedRectangles(puzzle: Puzzle): number[][] | undefined {
  const { grid } = puzzle;
  const [sizes, isClosed] = [numbersIn(puzzle), closedCells(puzzle)];
  const found: number[][] = [];
  let spent = 0;
  for (const corner of grid.points) {
    // A rectangle that is too wide for one height is so for every greater one.
    for (
      let [height, widest] = [1, grid.width - grid.column(corner)];
      grid.offset(corner, height - 1, 0) >= 0;
      height++
    ) {
      const [cells, clues]: number[][] = [[], []];
      for (let width = 1; width <= widest; width++) {
        const column = Array.from({ length: height }, (_, row) => corner + row * grid.width + width - 1);
        cells.push(...column);
        clues.push(...column.filter((cell) => puzzle.hasClue(cell)));
        const size = clues.length === 1 ? sizes.get(clues[0]) : undefined;
        if (clues.length > 1 || column.some(isClosed) || cells.length > (size ?? grid.size)) widest = width - 1;
        else if (clues.length === 1 && cells.length === (size ?? cells.length)) {
          found.push([...cells]);
          spent += cells.length;
        }
      }
      if (spent > MOST_LISTED_CELLS) return undefined;
    }
  }
  return found;
}

function rectanglesOf(puzzle: Puzzle): number[][] | undefined {
  if (!listed.has(puzzle)) listed.set(puzzle, cluedRectangles(puzzle));
  return listed.get(puzzle);
}

const placements: Definition<Placements> = (puzzle, model) =>
  placementsOf(model, model.get(regions), rectanglesOf(puzzle) ?? []);

/** A number in a blocked cell has no region. */
const suits = (puzzle: Puzzle): boolean =>
  ![...numbersIn(puzzle).keys()].some(closedCells(puzzle)) && rectanglesOf(puzzle) !== undefined;

const rectangleOfNumber: Strategy = {
  of: SIZE,
  needs: [PARTITION, RECTANGLES, ONE_CLUE],
  suits,
  encode(puzzle, model) {
    for (const [cell, size] of numbersIn(puzzle)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The ${size} at ${puzzle.grid.name(cell)} needs a rectangle of ${counted(size, "cell")} with no other clue.`,
      }));
      coveredByPlacement(model, model.get(regions), model.shared(placements), cell);
    }
  },
};

const cellInRectangle: Strategy = {
  of: ONE_CLUE,
  needs: [PARTITION, RECTANGLES, SIZE],
  suits,
  encode(puzzle, model) {
    // A clue that is in doubt could have a rectangle anywhere.
    if (model.doubtful.size > 0) return;
    const { grid } = puzzle;
    const [division, sizes] = [model.get(regions), numbersIn(puzzle)];
    for (const cell of grid.points.filter((each) => division.isOpen(each) && !sizes.has(each))) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The rectangle of one clue must cover ${grid.name(cell)}.`,
      }));
      coveredByPlacement(model, division, model.shared(placements), cell);
    }
  },
};

export const RECTANGLE_STRATEGIES: readonly Strategy[] = [noConcaveCorner, rectangleOfNumber, cellInRectangle];
