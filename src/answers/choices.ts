import { InputError } from "../base/errors.ts";
import { groupBy, range } from "../base/lists.ts";
import { listed, quoted, together, withVerb } from "../base/words.ts";
import { closedCells, closesCell } from "../clues/tokens.ts";
import type { Grid } from "../grid/grid.ts";
import { between } from "../model/counts.ts";
import { LARGEST_NUMBER, wholeNumber } from "../notation/field.ts";
import { readTable, writeTable } from "../notation/table.ts";
import { type Figure, HALVES } from "../puzzle/figure.ts";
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
    /** Whether the puzzle leaves a cell no room for an option. */
    readonly isClosed: (cell: number) => boolean = () => false,
    /** The cells in which a written answer has something that is no option. */
    readonly strays: ReadonlySet<number> = new Set(),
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
  /** Blocked cells hold no option. The others hold exactly one, or at most one, whatever `blank` is. */
  readonly fills?: "open cells" | "some open cells";
  /** For a cell that the puzzle settles: its option, or null for none. */
  given?(puzzle: Puzzle, cell: number): Option | null | undefined;
  /** The option or options that a token means, even if this puzzle lacks them. By default the one that prints as it. */
  parse?(token: string): Option | Option[] | undefined;
  /** One option, or any of several, in words that follow "r1c1 is". By default as they are written. */
  words?(options: readonly Option[]): string;
  /** The same for a cell that holds none. */
  readonly emptyWords?: string;
  figure(grid: Grid, cell: number, option: Option): Figure;
}

export function choiceLayer<Option extends string | number>(
  layer: ChoiceLayer<Option>,
): AnswerLayer<Choices<Option>, ChoiceVariables<Option>> {
  const { name, syntax, key, blank, fills } = layer;
  const closedIn = (puzzle: Puzzle): ((cell: number) => boolean) => (fills ? closedCells(puzzle) : () => false);
  const isBlank = (token: string): boolean => token === blank || (fills !== undefined && token === "#");
  return {
    name,
    kind: "options",
    syntax,
    key,
    marks(puzzle) {
      const { grid } = puzzle;
      const options = layer.options(puzzle);
      const cellOf = (mark: number): number => Math.floor(mark / options.length);
      const isClosed = closedIn(puzzle);
      return {
        count: grid.size * options.length,
        layout: fills && (() => options.join()),
        name: (mark) => `${grid.name(cellOf(mark))}=${options[mark % options.length]}`,
        place: (mark) => ({ cells: [cellOf(mark)] }),
        say(marks, value) {
          const words = layer.words ?? ((some: readonly Option[]): string => listed(some, "or"));
          const wordsFor = (own: readonly number[]): string =>
            value === NO && own.length === options.length && layer.emptyWords
              ? layer.emptyWords
              : `${value === YES ? "" : "not "}${words(own.map((mark) => options[mark % options.length]))}`;
          const byCell = [...groupBy(marks, cellOf)].map(([cell, own]) => ({ cell, words: wordsFor(own) }));
          const clauses = [...groupBy(byCell, ({ words }) => words)].map(([words, alike]) => {
            const subject = withVerb(
              alike.map(({ cell }) => grid.name(cell)),
              "is",
              "are",
            );
            return `${subject} ${words}`;
          });
          return together(clauses);
        },
        given(mark) {
          if (isClosed(cellOf(mark))) return NO;
          const option = layer.given?.(puzzle, cellOf(mark));
          return option === undefined ? OPEN : option === options[mark % options.length] ? YES : NO;
        },
      };
    },
    view: (puzzle, marks) => new Choices(puzzle.grid, layer.options(puzzle), marks, closedIn(puzzle)),
    declare(puzzle, model, lits) {
      const options = layer.options(puzzle);
      const { length } = options;
      const [isClosed, mayClose] = [closedIn(puzzle), puzzle.genre.grid.some(closesCell)];
      for (const cell of fills || blank === undefined ? puzzle.grid.points : []) {
        const own = lits.slice(cell * length, (cell + 1) * length);
        if (fills === "some open cells" || (fills && mayClose && model.doubtful.has(cell)))
          model.evidently(() => between(model, own, 0, 1));
        else if (!isClosed(cell)) {
          model.evidently(() => between(model, own, 0, 1));
          model.because(() => ({ at: { cells: [cell] }, message: `${puzzle.grid.name(cell)} cannot stay empty.` }));
          model.note(() => ({ kind: "count", lits: own, least: 1, most: 1 }));
          model.clause(own);
        }
        if (fills && mayClose && puzzle.pending?.cells.has(cell))
          model.evidently(() => {
            const closes = model.coming.at(cell, closesCell);
            for (const lit of own) model.forbid([closes, lit]);
            if (fills === "open cells") model.clause([closes, ...own]);
          });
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
      const table = readTable(field, puzzle.grid, (token) => isBlank(token) || parse(token) !== undefined);
      const marks = new Int8Array(table.tokens.length * options.length).fill(NO);
      const strays = new Set<number>();
      for (const [cell, token] of table.tokens.entries()) {
        if (isBlank(token) || token === ".") continue;
        const meant = parse(token) ?? table.reject(cell, `does not belong here. This is ${syntax}.`);
        for (const option of Array.isArray(meant) ? meant : [meant]) {
          if (options.includes(option)) marks[cell * options.length + options.indexOf(option)] = YES;
          else strays.add(cell);
        }
      }
      return new Choices(puzzle.grid, options, marks, closedIn(puzzle), strays);
    },
    write: (view) => writeTable(view.grid, (cell) => view.at(cell) ?? blank ?? "."),
    figures: (view) =>
      view.grid.points.flatMap((cell) => view.chosen(cell).map((option) => layer.figure(view.grid, cell, option))),
  };
}

/** The cells that hold too many of the options, or too few. `what` follows "one". */
function* misfilledCells<Option>(view: Choices<Option>, what: string, mayBeEmpty: boolean): Generator<Remark> {
  for (const cell of view.grid.points) {
    const isClosed = view.isClosed(cell);
    const isOverfull = view.strays.has(cell) || view.chosen(cell).length > (isClosed ? 0 : 1);
    if (!isOverfull && (isClosed || mayBeEmpty || !view.isEmpty(cell))) continue;
    const demand = isClosed
      ? "is blocked, and must stay empty"
      : `must hold one ${what}${mayBeEmpty ? ", or none" : ""}`;
    yield { at: { cells: [cell] }, message: `${view.grid.name(cell)} ${demand}.` };
  }
}

export const unnumberedCells = (filled: Choices<number>, mayBeEmpty = false): Generator<Remark> =>
  misfilledCells(filled, `number from ${filled.options[0]} to ${filled.options.at(-1)}`, mayBeEmpty);

/** The open cells that are known to hold nothing. */
const emptyCells = <Option>(view: Choices<Option>): number[] =>
  view.grid.points.filter((cell) => view.isEmpty(cell) && !view.isClosed(cell));

/** What is left in the cells in which some options are ruled out. The options count from `least`. */
function* candidatesIn<Option>(view: Choices<Option>, least: number, names?: readonly string[]): Generator<Figure> {
  const { grid, options } = view;
  for (const cell of grid.points) {
    const values = options.flatMap((option, i) => (view.mark(cell, option) === NO ? [] : least + i));
    if (view.at(cell) === undefined && values.length > 0 && values.length < options.length)
      yield { shape: "candidates", cell, values, names, least, most: least + options.length - 1 };
  }
}

export interface NumberRange {
  readonly name: string;
  /** By default from 1 to the grid's width. */
  least?(puzzle: Puzzle): number;
  most?(puzzle: Puzzle): number;
  readonly mayBeEmpty?: boolean;
  readonly valuesVary?: boolean;
}

const MOST_VALUES = 128;

export function numberLayer(own: NumberRange): AnswerLayer<Choices<number>, ChoiceVariables<number>> {
  const { name, mayBeEmpty = false } = own;
  const options = (puzzle: Puzzle): number[] => {
    const [least, most] = [own.least?.(puzzle) ?? 1, own.most?.(puzzle) ?? puzzle.grid.width];
    const isSound = [least, most].every(Number.isInteger) && least >= 0 && least <= most && most <= LARGEST_NUMBER;
    if (isSound && most - least < MOST_VALUES) return range(most - least + 1).map((i) => least + i);
    throw new InputError(
      `On this grid of ${puzzle.grid.width}x${puzzle.grid.height}, the layer ${quoted(name)} would hold numbers from ${least} to ${most}. It needs 1 to ${MOST_VALUES} whole numbers, none below 0.`,
    );
  };
  const layer = choiceLayer<number>({
    name,
    syntax: `a layer with a number in each cell${mayBeEmpty ? ", or # for none" : ""}`,
    options,
    blank: "#",
    fills: mayBeEmpty ? "some open cells" : "open cells",
    key: {
      sentence: `For each marked line, the numbers in its cells${own.most || mayBeEmpty ? ", with 0 for a cell that has none" : ""}.`,
      along: "cells",
      read: (view, cells) => lastDigits(cells.map((cell) => view.at(cell) ?? 0)),
    },
    parse: wholeNumber,
    emptyWords: mayBeEmpty ? "black" : undefined,
    figure: (_, cell, value) => ({ shape: "entry", cell, text: `${value}` }),
  });
  return {
    ...layer,
    kind: "numbers",
    values: options,
    valuesVary: own.valuesVary,
    mayBeEmpty,
    flaws: (view) => unnumberedCells(view, mayBeEmpty),
    *figures(view) {
      yield* layer.figures(view);
      for (const cell of mayBeEmpty ? emptyCells(view) : []) yield { shape: "fill", cell, tone: "shaded" };
      yield* candidatesIn(view, view.options[0]);
    },
  };
}

/** The numbers 1 to N in a grid N cells wide. */
export const numbers = numberLayer({ name: "numbers" });

const CORNERS = new Map([
  ["nw", "top left"],
  ["ne", "top right"],
  ["se", "bottom right"],
  ["sw", "bottom left"],
]);

/** Each open cell takes one of a few short words. */
export function symbolLayer(
  name: string,
  symbols: readonly string[],
  mayBeEmpty = false,
): AnswerLayer<Choices<string>, ChoiceVariables<string>> {
  const digits = symbols.map((symbol, i) => `${(i + 1) % 10} for ${symbol}`);
  const layer = choiceLayer<string>({
    name,
    syntax: `a layer with ${listed(symbols, "or")} in each cell, or . for none`,
    options: () => symbols,
    blank: ".",
    fills: mayBeEmpty ? "some open cells" : "open cells",
    key: {
      sentence: `For each marked line, a digit for each cell: ${listed([...digits, "0 for none"])}.`,
      along: "cells",
      read: (view, cells) => lastDigits(cells.map((cell) => symbols.indexOf(view.at(cell) ?? "") + 1)),
    },
    words: symbols.every((symbol) => CORNERS.has(symbol))
      ? (halves) =>
          `black in the ${listed(
            halves.flatMap((half) => CORNERS.get(half) ?? []),
            "or",
          )} half`
      : undefined,
    emptyWords: mayBeEmpty ? "empty" : undefined,
    figure(_, cell, text) {
      const icon = HALVES.find((half) => half === text);
      return icon ? { shape: "icon", cell, icon } : { shape: "entry", cell, text };
    },
  });
  return {
    ...layer,
    values: () => symbols,
    mayBeEmpty,
    flaws: (view) => misfilledCells(view, `of ${listed(symbols, "or")}`, mayBeEmpty),
    figures: (view) => [
      ...layer.figures(view),
      ...candidatesIn(view, 1, symbols),
      ...emptyCells(view).map((cell): Figure => ({ shape: "fill", cell, tone: "unshaded" })),
    ],
  };
}
