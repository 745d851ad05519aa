// Regions that are rectangles.

import { regions } from "../../answers/regions.ts";
import { groupBy, range } from "../../base/lists.ts";
import { counted } from "../../base/words.ts";
import { numbersIn } from "../../clues/parts.ts";
import { closedCells } from "../../clues/tokens.ts";
import { type Direction, EAST, NORTH, SOUTH, WEST } from "../../grid/lattice.ts";
import { edgesIn } from "../../model/division.ts";
import { coveredByPlacement, type Placements, placementsOf } from "../../model/placements.ts";
import type { Definition, Encoding } from "../../puzzle/encoding.ts";
import { sayPoint } from "../../puzzle/line-words.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Strategy } from "../../rules/tuning.ts";
import { not } from "../../sat/literal.ts";
import { noteDetails } from "../details.ts";
import { ruleOf } from "../patterns.ts";
import { cluedCells, encodeOneSeed } from "../teikari/one-seed.ts";

const [PARTITION, RECTANGLES, ONE_CLUE, SIZE] = ["partition", "rectangles", "one-clue", "region-size"].map((id) =>
  ruleOf("shikaku", id),
);

/** A region without a concave corner is a rectangle. */
export function encodeRectangles({ grid }: Puzzle, model: Encoding): void {
  const { joined } = model.get(regions);
  for (const block of grid.blocks()) {
    const [dot, lits] = [grid.corners(block[2])[0], edgesIn(grid, block).map((edge) => joined[edge])];
    model.because(() => ({
      at: { cells: block },
      message: `Regions are rectangles, so none bends round ${sayPoint(grid.dots, dot)}.`,
    }));
    noteDetails(model, {
      breach: (holds) =>
        lits.filter(holds).length > 2
          ? `A border has a loose end at ${sayPoint(grid.dots, dot)}.`
          : `A region bends round ${sayPoint(grid.dots, dot)}, and is no rectangle.`,
    });
    for (let i = 0; i < 4; i++)
      for (const other of [2, 3]) model.clause([not(lits[i]), not(lits[(i + 1) % 4]), lits[(i + other) % 4]]);
  }
}

const noConcaveCorner: Strategy = { of: RECTANGLES, needs: [PARTITION], heedsPending: true, encode: encodeRectangles };

/** How far a rectangle reaches from its clue, each way. */
type Extent = readonly [up: number, down: number, left: number, right: number];

/** Every way to lay a rectangle round a clue without taking in another. */
function* extentsAround(puzzle: Puzzle, clue: number, size: number | undefined): Generator<Extent> {
  const { grid } = puzzle;
  const freeFrom = (cell: number, way: Direction): number[] => {
    const ray = grid.ray(cell, way).slice(0, size);
    const end = ray.findIndex((other) => puzzle.hasClue(other));
    return end < 0 ? ray : ray.slice(0, end);
  };
  // For each row that it could extend to: the room to the left and to the right in all rows so far.
  const roomToward = (way: Direction): number[][] => {
    let room = [grid.width, grid.width];
    return [clue, ...freeFrom(clue, way)].map((cell) => {
      room = [Math.min(room[0], freeFrom(cell, WEST).length), Math.min(room[1], freeFrom(cell, EAST).length)];
      return room;
    });
  };
  const below = roomToward(SOUTH);
  for (const [up, upper] of roomToward(NORTH).entries()) {
    for (const [down, lower] of below.entries()) {
      const [height, toLeft, toRight] = [up + down + 1, Math.min(upper[0], lower[0]), Math.min(upper[1], lower[1])];
      if (size !== undefined && size % height !== 0) continue;
      for (let left = 0; left <= toLeft; left++) {
        const rights = size === undefined ? range(toRight + 1) : [size / height - left - 1];
        for (const right of rights) if (right >= 0 && right <= toRight) yield [up, down, left, right];
      }
    }
  }
}

const MOST_LISTED_CELLS = 1_000_000;
const listed = new WeakMap<Puzzle, number[][] | undefined>();

/** The rectangles of open cells that hold one clue and have its size, unless they are too many. */
function cluedRectangles(puzzle: Puzzle): number[][] | undefined {
  const { grid } = puzzle;
  const [sizes, isClosed] = [numbersIn(puzzle), closedCells(puzzle)];
  const found: number[][] = [];
  let spent = 0;
  for (const clue of grid.points.filter((cell) => puzzle.hasClue(cell) && !isClosed(cell))) {
    for (const [up, down, left, right] of extentsAround(puzzle, clue, sizes.get(clue))) {
      const [height, width] = [up + down + 1, left + right + 1];
      found.push(range(height * width).map((i) => grid.offset(clue, Math.floor(i / width) - up, (i % width) - left)));
      spent += height * width;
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
  heedsPending: true,
  suits,
  encode(puzzle, model) {
    for (const [cell, size] of numbersIn(puzzle)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The ${size} at ${puzzle.grid.name(cell)} needs a rectangle of ${counted(size, "cell")} with no other clue.`,
      }));
      noteDetails(model, { breach: () => `No rectangle is left for the ${size} at ${puzzle.grid.name(cell)}.` });
      coveredByPlacement(model, model.get(regions), model.shared(placements), cell);
    }
  },
};

const MOST_CLUES_NAMED = 2;

/** A person asks which rectangles can cover a cell. */
const cellInRectangle: Strategy = {
  of: ONE_CLUE,
  needs: [PARTITION, RECTANGLES, SIZE],
  heedsPending: true,
  encode(puzzle, model) {
    const { grid } = puzzle;
    // A clue that is in doubt could have a rectangle anywhere.
    if (!model.explaining || model.lacksClues || !suits(puzzle)) {
      encodeOneSeed(puzzle, model, "clue", cluedCells(puzzle));
      return;
    }
    const [division, sizes] = [model.get(regions), numbersIn(puzzle)];
    for (const cell of grid.points.filter((each) => division.isOpen(each) && !sizes.has(each))) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `Some clue's rectangle must cover ${grid.name(cell)}.`,
      }));
      const { covering } = model.shared(placements);
      const byClue = groupBy(covering[cell], ({ cells }) => cells.find((other) => puzzle.hasClue(other)) ?? cell);
      model.note(() => ({ kind: "rivals", offers: [...byClue.values()].map((own) => own.map(({ used }) => used)) }));
      noteDetails(model, {
        demand(holds) {
          const clues = [...byClue]
            .filter(([, own]) => own.some(({ used }) => !holds(not(used))))
            .map(([clue]) => clue);
          const names = clues.map((clue) => `the ${puzzle.tokens[clue]} at ${grid.name(clue)}`);
          const isFew = names.length > 0 && names.length <= MOST_CLUES_NAMED;
          return isFew ? `Only a rectangle of ${names.join(" or ")} can cover ${grid.name(cell)}.` : undefined;
        },
        breach: () => `No clue's rectangle can cover ${grid.name(cell)}.`,
      });
      coveredByPlacement(model, division, model.shared(placements), cell);
    }
  },
};

export const RECTANGLE_STRATEGIES: readonly Strategy[] = [noConcaveCorner, rectangleOfNumber, cellInRectangle];
