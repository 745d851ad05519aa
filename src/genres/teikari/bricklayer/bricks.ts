import { regions } from "../../../answers/regions.ts";
import { counted } from "../../../base/words.ts";
import { blocked, number } from "../../../clues/tokens.ts";
import type { Grid } from "../../../grid/grid.ts";
import { type Direction, EAST, opposite, SOUTH } from "../../../grid/lattice.ts";
import { placementsOf } from "../../../model/placements.ts";
import type { Rule } from "../../../puzzle/genre.ts";
import { kindOf, type Puzzle } from "../../../puzzle/puzzle.ts";
import { FALSE, not } from "../../../sat/literal.ts";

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

/** The way in which a region, given in reading order, runs if it is straight and has two or more cells. */
function headingOf(grid: Grid, cells: readonly number[]): Direction | undefined {
  if (cells.length < 2) return undefined;
  if (grid.row(cells[0]) === grid.row(cells[cells.length - 1])) return EAST;
  return cells.every((cell) => grid.column(cell) === grid.column(cells[0])) ? SOUTH : undefined;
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
        if (cells.length > 2 && headingOf(grid, cells) === undefined) {
          yield { at: { cells }, message: `The region at ${grid.name(cells[0])} is not straight, so it is no brick.` };
          continue;
        }
        const lengths = cells.map((cell) => numbers.get(cell)).filter((length) => length !== undefined);
        if (lengths.length === 0 && (region.finished || numbers.size === 0)) lengths.push(2);
        const found = borders.size(region);
        const missed = lengths.find((length) => !found.allows(length));
        if (missed === undefined) continue;
        const message = `The region at ${grid.name(cells[0])} needs ${counted(missed, "cell")}, but has ${found.against(missed)}.`;
        yield { at: { cells }, message };
      }
    },
    encode(puzzle, model) {
      const { grid } = puzzle;
      const division = model.get(regions);
      const { joined } = division;
      // A brick of two cells is just a join, so only the long ones need variables.
      const { covering } = placementsOf(model, division, [...longBricks(puzzle)]);
      // Where bricks may have numbers, one that is not known yet could be as long as its row or column.
      const reach = kindOf(puzzle.genre, "3")
        ? (cell: number) => [...grid.rows[grid.row(cell)], ...grid.columns[grid.column(cell)]]
        : (cell: number) => [cell];
      const unsure = new Set([...model.doubtful].flatMap(reach));
      for (const cell of grid.points.filter(division.isOpen)) {
        if (unsure.has(cell) && !puzzle.hasClue(cell)) continue;
        const length = puzzle.clues(number).get(cell);
        const long = covering[cell];
        model.because(() => ({
          at: { cells: [cell] },
          message: `${grid.name(cell)} lies in a brick of ${length ?? 2} cells${!length && long.length > 0 ? ", or in a longer one with its number" : ""}.`,
        }));
        if (length !== undefined && length > 2) model.clause(long.map(({ used }) => used));
        const joins = grid.edgesAt(cell).map((edge) => joined[edge]);
        const around = grid.neighbours(cell);
        model.clause(joins);
        for (let i = 1; i < joins.length; i++) {
          for (let j = 0; j < i; j++) {
            const clause = [not(joins[i]), not(joins[j])];
            for (const { cells, used } of long)
              if (cells.includes(around[i]) && cells.includes(around[j])) clause.push(used);
            model.clause(clause);
          }
        }
      }
    },
  };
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
    const { joined } = model.get(regions);
    for (const heading of [EAST, SOUTH] as const) {
      for (const cell of grid.points) {
        const before = grid.edgeFrom(cell, opposite(heading));
        const middle = grid.edgeFrom(cell, heading);
        const after = middle < 0 ? -1 : grid.edgeFrom(grid.edges[middle][1], heading);
        if (before < 0 || after < 0 || joined[before] === FALSE || joined[after] === FALSE) continue;
        model.because(() => ({
          at: { cells: [...grid.edges[before], ...grid.edges[after]] },
          message: `Two bricks cannot meet end to end between ${grid.name(cell)} and ${grid.name(grid.edges[middle][1])}.`,
        }));
        model.clause([not(joined[before]), joined[middle], not(joined[after])]);
      }
    }
  },
};
