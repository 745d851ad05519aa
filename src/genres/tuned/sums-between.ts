// The sum between the two empty cells of a line in which every number stands once.
import { numbers } from "../../answers/choices.ts";
import { range } from "../../base/lists.ts";
import { outside } from "../../clues/outside.ts";
import type { Definition, Encoding } from "../../puzzle/encoding.ts";
import type { Strategy } from "../../rules/tuning.ts";
import { type Lit, not } from "../../sat/literal.ts";
import { ruleOf } from "../patterns.ts";

/** A wider line has too many sets of numbers to list. */
const WIDEST = 13;

function setsAddingUp(values: readonly number[], sum: number): number[][] {
  if (values.length === 0) return sum === 0 ? [[]] : [];
  const [first, ...rest] = values;
  const withFirst = first > sum ? [] : setsAddingUp(rest, sum - first).map((set) => [first, ...set]);
  return [...withFirst, ...setsAddingUp(rest, sum)];
}

/** A person notes that a cell is not black, and so a hint passes that on from one line to another. */
const filledCells: Definition<Lit[]> = ({ grid }, model) => {
  const { options, is } = model.get(numbers);
  return grid.points.map((cell) => model.or(options.map((value) => is(cell, value))));
};

/** The line is filled in one of the ways to choose the numbers between, and the place of the first empty cell. */
function fillLine(model: Encoding, cells: readonly number[], sum: number): void {
  const { options, is } = model.get(numbers);
  const ways = setsAddingUp(options, sum).flatMap((set) =>
    range(Math.max(0, cells.length - set.length - 1)).map((start) => ({
      set,
      start,
      end: start + set.length + 1,
      used: model.bool(),
    })),
  );
  model.clause(ways.map(({ used }) => used));
  model.note(() => ({ kind: "choice", lits: ways.map(({ used }) => used) }));
  for (const [i, cell] of cells.entries()) {
    const filled = model.explaining ? [model.shared(filledCells)[cell]] : options.map((value) => is(cell, value));
    const emptying = ways.filter(({ start, end }) => i === start || i === end);
    model.clause([...filled, ...emptying.map(({ used }) => used)]);
    for (const way of ways) if (!emptying.includes(way)) model.clause([not(way.used), ...filled]);
    for (const value of options) {
      const allowing = ways.filter(
        (way) => !emptying.includes(way) && way.set.includes(value) === (way.start < i && i < way.end),
      );
      model.clause([not(is(cell, value)), ...allowing.map(({ used }) => used)]);
      for (const way of ways) if (!allowing.includes(way)) model.forbid([way.used, is(cell, value)]);
    }
  }
}

export const sumBetweenGaps: Strategy = {
  of: ruleOf("doppelblock", "sum-between"),
  needs: [ruleOf("doppelblock", "latin"), ruleOf("doppelblock", "black-cells")],
  suits: ({ grid }) => Math.max(grid.width, grid.height) <= WIDEST,
  encode(puzzle, model) {
    for (const { clue, cells, at, where } of puzzle.get(outside)) {
      if (clue === undefined) continue;
      model.because(() => ({
        at,
        message: `The ${clue} ${where} is the sum between the two black cells, with no number twice.`,
      }));
      fillLine(model, cells, clue);
    }
  },
};
