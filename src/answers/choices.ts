import { groupBy, range } from "../base/lists.ts";
import { listed, someOf, withVerb } from "../base/words.ts";
import type { Grid } from "../grid/grid.ts";
import { exactly } from "../model/counts.ts";
import { wholeNumber } from "../notation/field.ts";
import { readTable, writeTable } from "../notation/table.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { AnswerLayer, KeyFamily, Remark } from "../puzzle/genre.ts";
import { NO, OPEN, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { FALSE, type Lit } from "../sat/literal.ts";
import { lastDigits } from "./key-parts.ts";

/** A layer in which each cell takes one of a few options, with a mark for each cell and option. */
export class Choices<Option> {
  constructor(
    readonly grid: Grid,
    readonly options: readonly Option[],
    readonly marks: Int8Array,
  ) {}

  /** YES, NO or OPEN. */
  mark(cell: number, option: Option): number {
    const index = this.options.indexOf(option);
    return index < 0 ? NO : this.marks[cell * this.options.length + index];
  }

  /** The options marked in a cell. A rule has to report it if they are several. */
  chosen(cell: number): Option[] {
    return this.options.filter((_, index) => this.marks[cell * this.options.length + index] === YES);
  }

  at(cell: number): Option | undefined {
    return this.options.find((_, index) => this.marks[cell * this.options.length + index] === YES);
  }

  /** Whether every option is ruled out. */
  isEmpty(cell: number): boolean {
    return this.options.every((_, index) => this.marks[cell * this.options.length + index] === NO);
  }
}

export interface ChoiceVariables<Option> {
  readonly options: readonly Option[];
  /** FALSE for what is no option. */
  is(cell: number, option: Option): Lit;
}

export interface ChoiceLayer<Option> {
  readonly name: string;
  readonly syntax: string;
  readonly key?: KeyFamily<Choices<Option>>;
  options(puzzle: Puzzle): readonly Option[];
  /** What a cell without an option is written as. If there is no such token, every cell takes exactly one option. */
  readonly blank?: string;
  /** For a cell that the puzzle settles: its option, or null for none. */
  given?(puzzle: Puzzle, cell: number): Option | null | undefined;
  /** The option or options that a token means, even if this puzzle lacks them. By default the one that prints as it. */
  parse?(token: string): Option | Option[] | undefined;
  /** One option, or any of several, in words that follow "r1c1 is". By default as they are written. */
  words?(options: readonly Option[]): string;
  figure(grid: Grid, cell: number, option: Option): Figure;
}

export function choiceLayer<Option extends string | number>(
  layer: ChoiceLayer<Option>,
): AnswerLayer<Choices<Option>, ChoiceVariables<Option>> {
  const { name, syntax, key, blank } = layer;
  return {
    name,
    kind: "options",
    syntax,
    key,
    marks(puzzle) {
      const { grid } = puzzle;
      const options = layer.options(puzzle);
      const cellOf = (mark: number): number => Math.floor(mark / options.length);
      return {
        count: grid.size * options.length,
        name: (mark) => `${grid.name(cellOf(mark))}=${options[mark % options.length]}`,
        place: (mark) => ({ cells: [cellOf(mark)] }),
        say(marks, value) {
          const words = layer.words ?? ((some: readonly Option[]): string => listed(some, "or"));
          const byCell = [...groupBy(marks, cellOf)].map(([cell, own]) => ({
            cell,
            words: words(own.map((mark) => options[mark % options.length])),
          }));
          const clauses = [...groupBy(byCell, ({ words }) => words)].map(([words, alike]) => {
            const subject = withVerb(
              alike.map(({ cell }) => grid.name(cell)),
              "is",
              "are",
            );
            return `${subject} ${value === YES ? "" : "not "}${words}`;
          });
          return someOf(clauses);
        },
        given(mark) {
          const option = layer.given?.(puzzle, cellOf(mark));
          return option === undefined ? OPEN : option === options[mark % options.length] ? YES : NO;
        },
      };
    },
    view: (puzzle, marks) => new Choices(puzzle.grid, layer.options(puzzle), marks),
    declare(puzzle, model, lits) {
      const options = layer.options(puzzle);
      const { length } = options;
      if (blank === undefined) {
        for (const cell of puzzle.grid.points) exactly(model, lits.slice(cell * length, (cell + 1) * length), 1);
      }
      const is = (cell: number, option: Option): Lit => {
        const index = options.indexOf(option);
        return index < 0 ? FALSE : lits[cell * length + index];
      };
      return { options, is };
    },
    read(puzzle, field) {
      const options = layer.options(puzzle);
      const parse = (token: string) => layer.parse?.(token) ?? options.find((known) => `${known}` === token);
      const table = readTable(field, puzzle.grid, (token) => token === blank || parse(token) !== undefined);
      const marks = new Int8Array(table.tokens.length * options.length).fill(NO);
      for (const [cell, token] of table.tokens.entries()) {
        if (token === blank || token === ".") continue;
        const meant = parse(token) ?? table.reject(cell, `does not belong here. This is ${syntax}.`);
        for (const option of Array.isArray(meant) ? meant : [meant]) {
          if (options.includes(option)) marks[cell * options.length + options.indexOf(option)] = YES;
        }
      }
      return new Choices(puzzle.grid, options, marks);
    },
    write: (view) => writeTable(view.grid, (cell) => view.at(cell) ?? blank ?? "."),
    figures: (view) =>
      view.grid.points.flatMap((cell) => view.chosen(cell).map((option) => layer.figure(view.grid, cell, option))),
  };
}

const numberChoices = choiceLayer<number>({
  name: "numbers",
  syntax: "a layer with a number in each cell",
  options: ({ grid }) => range(grid.width).map((i) => i + 1),
  key: {
    sentence: "For each marked line, the numbers in its cells.",
    along: "cells",
    read: (view, cells) => lastDigits(cells.map((cell) => view.at(cell) ?? 0)),
  },
  parse: wholeNumber,
  figure: (_, cell, value) => ({ shape: "entry", cell, text: `${value}` }),
});

export function* unnumberedCells(filled: Choices<number>): Generator<Remark> {
  const { grid } = filled;
  for (const cell of grid.points) {
    if (!filled.isEmpty(cell) && filled.chosen(cell).length < 2) continue;
    yield { at: { cells: [cell] }, message: `${grid.name(cell)} must hold one number from 1 to ${grid.width}.` };
  }
}

/** The numbers 1 to N in a grid N cells wide. */
export const numbers: AnswerLayer<Choices<number>, ChoiceVariables<number>> = {
  ...numberChoices,
  kind: "numbers",
  flaws: unnumberedCells,
  *figures(view) {
    yield* numberChoices.figures(view);
    for (const cell of view.grid.points) {
      const values = view.options.filter((value) => view.mark(cell, value) !== NO);
      if (view.at(cell) === undefined && values.length < view.options.length)
        yield { shape: "candidates", cell, values, most: view.options.length };
    }
  },
};
