import { withVerb } from "../base/words.ts";
import type { Grid } from "../grid/grid.ts";
import { readTable, writeTable } from "../notation/table.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { AnswerLayer, KeyFamily } from "../puzzle/genre.ts";
import { NO, OPEN, Tally, YES } from "../puzzle/marks.ts";
import type { Lit } from "../sat/literal.ts";
import { lastDigits, runLengths, runsOf } from "./key-parts.ts";

/** A layer with one mark in each cell: for `shading`, whether it is shaded. */
export class CellMarks {
  constructor(
    readonly grid: Grid,
    readonly marks: Int8Array,
  ) {}

  readonly yes = (cell: number): boolean => this.marks[cell] === YES;
  readonly no = (cell: number): boolean => this.marks[cell] === NO;

  tally(cells: readonly number[]): Tally {
    return new Tally(cells.map((cell) => this.marks[cell]));
  }
}

/** A layer in which each cell is `token` or `.`. Its variables are a literal for each cell. */
export function cellLayer(
  name: string,
  token: string,
  [meaning, opposite]: readonly [string, string],
  figure: (cell: number, marked: boolean) => Figure | undefined,
): AnswerLayer<CellMarks, readonly Lit[]> {
  return {
    name,
    kind: "cells",
    syntax: `a layer of ${token} (${meaning}) and .`,
    marks: ({ grid }) => ({
      count: grid.size,
      name: (cell) => grid.name(cell),
      place: (cell) => ({ cells: [cell] }),
      say: (cells, value) =>
        `${withVerb(
          cells.map((cell) => grid.name(cell)),
          "is",
          "are",
        )} ${value === YES ? meaning : opposite}`,
    }),
    view: ({ grid }, marks) => new CellMarks(grid, marks),
    declare: (_puzzle, _model, lits) => lits,
    read({ grid }, field) {
      const table = readTable(field, grid, (text) => text === token);
      const markOf = (text: string, cell: number): number =>
        text === token ? YES : text === "." ? NO : table.reject(cell, `should be ${token} or a dot.`);
      return new CellMarks(grid, Int8Array.from(table.tokens, markOf));
    },
    write: ({ grid, yes }) => writeTable(grid, (cell) => (yes(cell) ? token : ".")),
    figures: ({ grid, marks }) =>
      grid.points.flatMap((cell) => (marks[cell] === OPEN ? [] : (figure(cell, marks[cell] === YES) ?? []))),
  };
}

const runsKey = (colours: string): KeyFamily<CellMarks> => ({
  sentence: `For each marked line, the lengths of its runs of ${colours}.`,
  along: "cells",
  read: ({ yes }, cells) => runLengths(runsOf(cells, (from, to) => yes(from) === yes(to))),
});

export const shading: AnswerLayer<CellMarks, readonly Lit[]> = {
  ...cellLayer("shading", "#", ["shaded", "unshaded"], (cell, shaded) => ({
    shape: "fill",
    cell,
    tone: shaded ? "shaded" : "unshaded",
  })),
  key: runsKey("shaded and of unshaded cells"),
};

/** Rules see it as `shading`, with the black stones shaded. */
export const stones: AnswerLayer<CellMarks, readonly Lit[]> = {
  ...cellLayer("shading", "#", ["black", "white"], (cell, isBlack) => ({
    shape: "circle",
    cell,
    style: isBlack ? "black" : "white",
    chosen: true,
  })),
  hasStones: true,
  key: runsKey("black and of white stones"),
};

export const leftmostKey = (noun: string): KeyFamily<CellMarks> => ({
  sentence: `For every row from the top, the column number of its leftmost ${noun}, or 0 if it has none.`,
  read: ({ grid, yes }) => lastDigits(grid.rows.map((row) => row.findIndex(yes) + 1)),
});

/** Shading in which no two shaded cells are adjacent, so that runs would tell little. Rules see it as `shading`. */
export const sparseShading: AnswerLayer<CellMarks, readonly Lit[]> = { ...shading, key: leftmostKey("shaded cell") };
