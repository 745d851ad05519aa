import { groupBy } from "../../base/lists.ts";
import { givenText } from "../../clues/looks.ts";
import { Board, firstViolation, startingMarks } from "../../puzzle/board.ts";
import { type MarkSet, NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { settledCells } from "./settled-cells.ts";

/** All that a player has put on the grid. */
export interface Sheet {
  readonly marks: readonly Int8Array[];
  /** By cell: a region's size, written in place of its borders. */
  readonly sizes: ReadonlyMap<number, number>;
  /** By cell: the numbers pencilled in. They claim nothing. */
  readonly pencil: ReadonlyMap<number, readonly number[]>;
  /** By cell: a second kind of note, which stands in its middle. Hints pass over these. */
  readonly centre?: ReadonlyMap<number, readonly number[]>;
  /** For a puzzle without a grid. */
  readonly reply: string;
  /** The sheet as it was when the current trial began. */
  readonly beforeTrial?: Sheet;
  /** Tells one go at the puzzle from the next. Each has a clock of its own. */
  readonly attempt?: number;
}

/** A layer's marks by name, for the tools. Those that the puzzle settles cannot be changed. */
export class Pad {
  private readonly indices = new Map<string, number>();
  private byPlace: Map<string, string[]> | undefined;
  readonly set: MarkSet;
  private readonly start: Int8Array;

  constructor(
    readonly puzzle: Puzzle,
    readonly layer: number,
  ) {
    this.set = puzzle.genre.answer[layer].marks(puzzle);
    this.start = blankSheet(puzzle).marks[layer];
    for (let mark = 0; mark < this.set.count; mark++) this.indices.set(this.set.name(mark), mark);
  }

  get names(): string[] {
    return [...this.indices.keys()];
  }

  /** The marks that share a place, such as r1c1=1 and r1c1=2. */
  namesAt(place: string): string[] {
    this.byPlace ??= groupBy(this.names, (name) => name.split("=")[0]);
    return this.byPlace.get(place) ?? [];
  }

  has(name: string): boolean {
    return this.indices.has(name);
  }

  isFree(name: string): boolean {
    return this.start[this.indices.get(name) ?? -1] === OPEN;
  }

  get(sheet: Sheet, name: string): number | undefined {
    return sheet.marks[this.layer][this.indices.get(name) ?? -1];
  }

  put(sheet: Sheet, names: readonly string[], value: number): Sheet {
    const changing = names.filter((name) => this.isFree(name) && this.get(sheet, name) !== value);
    if (changing.length === 0) return sheet;
    const marks = sheet.marks[this.layer].slice();
    for (const name of changing) marks[this.indices.get(name) ?? -1] = value;
    return { ...sheet, marks: sheet.marks.with(this.layer, marks) };
  }

  /** Sets some marks, or clears them if the first is set so already. */
  toggle(sheet: Sheet, names: readonly string[], value: number): Sheet {
    const first = names.find((name) => this.isFree(name));
    if (first === undefined || this.get(sheet, first) !== value) return this.put(sheet, names, value);
    return this.put(
      sheet,
      names.filter((name) => this.get(sheet, name) === value),
      OPEN,
    );
  }
}

const givenMarksOf = new WeakMap<Puzzle, Int8Array[]>();

/** A clue is the value of its cell only if the rules say so. In a twist it may lie, or tell something else. */
function givenMarks(puzzle: Puzzle): Int8Array[] {
  const [start, marks] = [startingMarks(puzzle), startingMarks(puzzle)];
  const isTrusted = puzzle.genre.source?.isShipped !== false;
  for (const [i, layer] of puzzle.genre.answer.entries()) {
    const values = layer.values?.(puzzle).map(String) ?? [];
    const isForced = (mark: number): boolean =>
      firstViolation(puzzle, Board.of(puzzle, start.with(i, start[i].with(mark, NO)))) !== undefined;
    for (const cell of values.length > 0 ? puzzle.grid.points : []) {
      const index = puzzle.hasClue(cell) ? values.indexOf(givenText(puzzle, cell) ?? "") : -1;
      const mark = cell * values.length + index;
      if (index >= 0 && (isTrusted || isForced(mark))) marks[i][mark] = YES;
    }
  }
  const { object, hasStones } = puzzle.genre.answer[0];
  return object || hasStones
    ? marks.with(
        0,
        settledCells(puzzle).map((value, cell) => value || marks[0][cell]),
      )
    : marks;
}

/** Nothing but what the puzzle gives, its numbers and symbols included. */
export function blankSheet(puzzle: Puzzle): Sheet {
  const marks = givenMarksOf.get(puzzle) ?? givenMarks(puzzle);
  givenMarksOf.set(puzzle, marks);
  return { marks: marks.map((layer) => layer.slice()), sizes: new Map(), pencil: new Map(), reply: "" };
}

export const boardOf = (puzzle: Puzzle, { marks }: Sheet): Board => Board.of(puzzle, marks);

export const MOST_PENCILLED_SIZE = 9;

/** What the numbers that are pencilled in stand for: the values of a layer, or sizes if `layer` is -1. */
export function pencilRange(puzzle: Puzzle): { layer: number; least: number; most: number; names?: string[] } {
  const { answer } = puzzle.genre;
  const layer = answer.findIndex(({ values }) => values);
  const values = answer[layer]?.values?.(puzzle);
  if (!values) return { layer, least: 1, most: MOST_PENCILLED_SIZE };
  const [first] = values;
  if (typeof first === "number") return { layer, least: first, most: first + values.length - 1 };
  return { layer, least: 1, most: values.length, names: values.map(String) };
}

/** The numbers shown as candidates in a cell: those pencilled in that no hint has ruled out, or else what hints left. */
export function candidatesAt(puzzle: Puzzle, { marks, pencil, sizes }: Sheet, cell: number): readonly number[] {
  const pencilled = pencil.get(cell) ?? [];
  const { layer, least, most } = pencilRange(puzzle);
  if (layer < 0) return sizes.has(cell) ? [] : pencilled;
  const count = most - least + 1;
  const options = marks[layer].subarray(cell * count, (cell + 1) * count);
  if (options.includes(YES)) return [];
  const left = [...options.keys()].filter((i) => options[i] !== NO).map((i) => least + i);
  const both = pencilled.filter((value) => left.includes(value));
  return both.length > 0 || left.length === options.length ? both : left;
}

/** Whether a cell has a value or is known to have none, which hides its centre marks. */
export function isFilled(puzzle: Puzzle, { marks }: Sheet, cell: number): boolean {
  const { layer, least, most } = pencilRange(puzzle);
  const count = most - least + 1;
  const options = marks[layer].subarray(cell * count, (cell + 1) * count);
  return options.includes(YES) || !options.includes(OPEN);
}

/** A map with one entry changed, or dropped if the value is undefined. */
export function changed<Value>(
  map: ReadonlyMap<number, Value>,
  cell: number,
  value: Value | undefined,
): Map<number, Value> {
  const copy = new Map(map);
  if (value === undefined) copy.delete(cell);
  else copy.set(cell, value);
  return copy;
}
