import { range } from "../../base/lists.ts";
import { DIRECTIONS, type Direction, EAST, SOUTH } from "../../grid/lattice.ts";
import { countOf } from "../../model/counts.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import type { Feature } from "./pieces.ts";

/** Whether a cell is joined to its neighbour in a direction. Off the grid nothing is. */
type Join = (cell: number, direction: Direction) => Lit;

function feature(at: (cell: number, join: Join, model: Encoding, puzzle: Puzzle) => Lit): Feature {
  return ({ puzzle, model, division: { joined } }) => {
    const { grid } = puzzle;
    const join: Join = (cell, direction) => joined[grid.edgeFrom(cell, direction)] ?? FALSE;
    return grid.points.map((cell) => at(cell, join, model, puzzle));
  };
}

const clockwise = (direction: Direction): Direction => DIRECTIONS[(direction + 1) % 4];

export const given = (test: (puzzle: Puzzle, cell: number) => boolean): Feature =>
  feature((cell, _join, _model, puzzle) => (test(puzzle, cell) ? TRUE : FALSE));

export const anyOf =
  (...features: Feature[]): Feature =>
  (pieces) =>
    pieces.puzzle.grid.points.map((cell) => pieces.model.or(features.map((each) => pieces.having(each)[cell])));

export const both =
  (first: Feature, second: Feature): Feature =>
  (pieces) =>
    pieces.puzzle.grid.points.map((cell) =>
      pieces.model.and([pieces.having(first)[cell], pieces.having(second)[cell]]),
    );

export const without =
  (other: Feature): Feature =>
  (pieces) =>
    pieces.having(other).map(not);

const joinedAtLeast = (least: number): Feature =>
  feature((cell, join, model) => {
    const joins = DIRECTIONS.map((direction) => join(cell, direction));
    return countOf(model, joins, least).atLeast(least);
  });

export const fork = joinedAtLeast(3);
/** Joined to one cell or to none. */
export const tip = without(joinedAtLeast(2));
export const clue = given((puzzle, cell) => puzzle.hasClue(cell));

export const bend = feature((cell, join, model) =>
  model.or(DIRECTIONS.map((direction) => model.and([join(cell, direction), join(cell, clockwise(direction))]))),
);

/** The cell is joined to two neighbours at a right angle, but not to the cell between those. */
export const notch = feature((cell, join, model, { grid }) =>
  model.or(
    DIRECTIONS.map((direction) => {
      const turned = clockwise(direction);
      return model.and([join(cell, direction), join(cell, turned), not(join(grid.step(cell, direction), turned))]);
    }),
  ),
);

/** The top left cell of a 2x2 block within one region. */
export const block = feature((cell, join, model, { grid }) =>
  model.and([join(cell, EAST), join(cell, SOUTH), join(grid.step(cell, EAST), SOUTH)]),
);

/** The first of `length` cells in a row or column within one region. */
export const run = (length: number): Feature =>
  feature((cell, join, model, { grid }) =>
    model.or(
      ([EAST, SOUTH] as const).map((direction) => {
        const line = [cell, ...grid.ray(cell, direction)];
        return line.length < length ? FALSE : model.and(range(length - 1).map((i) => join(line[i], direction)));
      }),
    ),
  );

/** False where a cell's label shows its region to be smaller. */
export const sizedAtLeast =
  (least: number): Feature =>
  ({ puzzle, model, sizes }) => {
    const smaller = [...sizes.bySize].filter(([size]) => size < least);
    return puzzle.grid.points.map((cell) => not(model.or(smaller.map(([, label]) => label[cell]))));
  };
