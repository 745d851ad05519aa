import type { Grid } from "../grid/grid.ts";
import { EAST, SOUTH } from "../grid/lattice.ts";
import { pairs, range, windows } from "../grid/lists.ts";
import { boundsOf } from "../grid/shapes.ts";
import { regions } from "../layers/regions.ts";
import { blocked, number } from "../layers/tokens.ts";
import { placementsOf } from "../model/placements.ts";
import type { Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { counted } from "../puzzle/words.ts";
import { not } from "../sat/literal.ts";

/** Every place for a brick of three or more cells. Each is found from the first number in it. */
function* longBricks(puzzle: Puzzle): Generator<number[]> {
  const { grid } = puzzle;
  const [numbers, walls] = [puzzle.clues(number), puzzle.clues(blocked)];
  for (const [clue, length] of numbers) {
    if (length < 3) continue;
    const fits = (cell: number): boolean => !walls.has(cell) && (numbers.get(cell) ?? length) === length;
    for (const line of [grid.rows[grid.row(clue)], grid.columns[grid.column(clue)]]) {
      const place = line.indexOf(clue);
      for (let start = place; start >= 0 && start > place - length; start--) {
        if (start < place && numbers.has(line[start])) break;
        const cells = line.slice(start, start + length);
        if (cells.length === length && cells.every(fits)) yield cells;
      }
    }
  }
}

/** Every region is one cell wide, and as long as its numbers say, or else two cells long. */
export function bricks(sentence: string): Rule {
  return {
    id: "bricks",
    sentence,
    *check(puzzle, board) {
      const { grid } = puzzle;
      const borders = board.get(regions);
      const numbers = puzzle.clues(number);
      for (const region of borders.all) {
        const { cells } = region;
        const subject = `The region at ${grid.name(cells[0])}`;
        const { height, width } = boundsOf(grid, cells);
        if (height > 1 && width > 1) {
          yield { at: { cells }, message: `${subject} is no brick, since it is not straight.` };
          continue;
        }
        const lengths = new Set(cells.flatMap((cell) => numbers.get(cell) ?? []));
        if (lengths.size === 0 && (region.finished || numbers.size === 0)) lengths.add(2);
        const found = borders.size(region);
        for (const length of lengths) {
          if (found.allows(length)) continue;
          yield {
            at: { cells },
            message: `${subject} needs ${counted(length, "cell")}, but has ${found.against(length)}.`,
          };
        }
      }
    },
    encode(puzzle, model) {
      const { grid } = puzzle;
      const division = model.get(regions);
      const { joined } = division;
      // A brick of two cells is just a join, so only the long ones need variables.
      const { covering } = placementsOf(model, division, [...longBricks(puzzle)]);
      for (const cell of grid.points.filter(division.isOpen)) {
        const length = puzzle.clues(number).get(cell);
        const long = covering[cell];
        model.because(() => ({
          at: { cells: [cell] },
          message: `${grid.name(cell)} lies in a brick of ${length ?? 2} cells${!length && long.length > 0 ? ", or in a longer one with its number" : ""}.`,
        }));
        if (length !== undefined && length > 2) model.clause(long.map(({ used }) => used));
        const joinTo = (next: number): number => joined[grid.edgeBetween(cell, next)];
        model.clause(grid.neighbours(cell).map(joinTo));
        for (const [a, b] of pairs(grid.neighbours(cell))) {
          const through = long.filter(({ cells }) => cells.includes(a) && cells.includes(b));
          model.clause([not(joinTo(a)), not(joinTo(b)), ...through.map(({ used }) => used)]);
        }
      }
    },
  };
}

/** The way in which a straight region of two or more cells runs. */
function headingOf(grid: Grid, cells: readonly number[]): typeof EAST | typeof SOUTH | undefined {
  const { height, width } = boundsOf(grid, cells);
  if (height === 1) return width > 1 ? EAST : undefined;
  return width === 1 ? SOUTH : undefined;
}

export const endToEnd: Rule = {
  id: "end-to-end",
  sentence: "Two bricks that lie the same way never meet end to end.",
  leansOn: ["bricks"],
  *check({ grid }, board) {
    const borders = board.get(regions);
    for (const { cells } of borders.finished) {
      const heading = headingOf(grid, cells);
      if (heading === undefined) continue;
      const next = borders.at(grid.step(cells[cells.length - 1], heading));
      if (!next?.finished || headingOf(grid, next.cells) !== heading) continue;
      const message = `The bricks at ${grid.name(cells[0])} and ${grid.name(next.cells[0])} meet end to end.`;
      yield { at: { cells: [...cells, ...next.cells] }, message };
    }
  },
  encode({ grid }, model) {
    const { joined, isOpen } = model.get(regions);
    for (const cells of [...grid.rows, ...grid.columns].flatMap((line) => windows(line, 4))) {
      if (!cells.every(isOpen)) continue;
      model.because(() => ({
        at: { cells },
        message: `Two bricks cannot meet end to end between ${grid.name(cells[1])} and ${grid.name(cells[2])}.`,
      }));
      const [before, middle, after] = range(3).map((i) => joined[grid.edgeBetween(cells[i], cells[i + 1])]);
      model.clause([not(before), middle, not(after)]);
    }
  },
};
