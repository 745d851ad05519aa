import { numbers, unnumberedCells } from "../answers/choices.ts";
import { listed } from "../base/words.ts";
import { number } from "../clues/tokens.ts";
import type { Grid } from "../grid/grid.ts";
import { exactly } from "../model/counts.ts";
import type { Rule } from "../puzzle/genre.ts";
import { NO, YES } from "../puzzle/marks.ts";

function namedLines(grid: Grid): { name: string; cells: readonly number[] }[] {
  return [
    ...grid.rows.map((cells, i) => ({ name: `Row ${i + 1}`, cells })),
    ...grid.columns.map((cells, i) => ({ name: `Column ${i + 1}`, cells })),
  ];
}

export const latin: Rule = {
  id: "latin",
  sentence: "In a grid N cells wide, each row and each column holds the numbers 1 to N once.",
  *check({ grid }, board) {
    const filled = board.get(numbers);
    yield* unnumberedCells(filled);
    for (const { name, cells } of namedLines(grid)) {
      const values = filled.options.map((value) => ({
        value,
        holders: cells.filter((cell) => filled.mark(cell, value) === YES),
      }));
      const repeated = values.filter(({ holders }) => holders.length > 1);
      for (const { value, holders } of repeated) {
        yield {
          at: { cells: holders },
          message: `${name} has ${value} at ${listed(holders.map((cell) => grid.name(cell)))}.`,
        };
      }
      const missing = filled.options.filter((value) => cells.every((cell) => filled.mark(cell, value) === NO));
      if (missing.length > 0 && repeated.length === 0)
        yield { at: { cells }, message: `${name} has no ${listed(missing, "or")}.` };
    }
  },
  encode({ grid }, model) {
    const { is, options } = model.get(numbers);
    for (const { name, cells } of namedLines(grid)) {
      for (const value of options) {
        model.because(() => ({ at: { cells }, message: `${name} holds exactly one ${value}.` }));
        const lits = cells.map((cell) => is(cell, value));
        exactly(model, lits, 1);
      }
    }
  },
};

export const givens: Rule = {
  id: "givens",
  sentence: "Numbers that are already in the grid stay as they are.",
  *check(puzzle, board) {
    const filled = board.get(numbers);
    for (const [cell, value] of puzzle.clues(number)) {
      if (filled.mark(cell, value) !== NO && filled.chosen(cell).every((chosen) => chosen === value)) continue;
      yield { at: { cells: [cell] }, message: `${puzzle.grid.name(cell)} must keep its given ${value}.` };
    }
  },
  encode(puzzle, model) {
    for (const [cell, value] of puzzle.clues(number)) {
      model.because(() => ({ at: { cells: [cell] }, message: `The ${value} at ${puzzle.grid.name(cell)} is given.` }));
      model.require(model.get(numbers).is(cell, value));
    }
  },
};
