// The tools that write numbers and symbols in cells, and pencil them in.

import { OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { givenSize } from "../play/notation.ts";
import {
  candidatesAt,
  changed,
  isFilled,
  MOST_PENCILLED_SIZE,
  type Pad,
  pencilRange,
  type Sheet,
} from "../play/sheet.ts";
import { choose, emptied, optionsOf } from "./cell-tools.ts";
import { BLACK, ERASE, NONE, nearest, type Press, type Tool } from "./tool.ts";

const NONE_KEYS = [NONE, BLACK, "x", "#", ".", " "];

/** The number that a digit makes: it continues the one just typed, if that gives a number of at most `most`. */
function numberTyped({ key, continues }: Press, before: number | undefined, most: number): number | undefined {
  if (!/^\d+$/.test(key)) return undefined;
  const longer = Number(`${before ?? ""}${key}`);
  const value = continues && longer <= most ? longer : Number(key);
  return value >= 1 && value <= most ? value : undefined;
}

/** The values with one taken out or put in. Undefined if none is left. */
function toggled(values: readonly number[], value: number): number[] | undefined {
  const rest = values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
  return rest.length > 0 ? rest.sort((a, b) => a - b) : undefined;
}

/** Strikes out a candidate that is shown, or adds one that is not. */
const pencilled = (puzzle: Puzzle, sheet: Sheet, cell: number, value: number): Sheet => ({
  ...sheet,
  pencil: changed(sheet.pencil, cell, toggled(candidatesAt(puzzle, sheet, cell), value)),
});

function unpencilled(sheet: Sheet, cell: number): Sheet {
  const { pencil, centre } = sheet;
  if (!pencil.has(cell) && !centre?.has(cell)) return sheet;
  return { ...sheet, pencil: changed(pencil, cell, undefined), centre: centre && changed(centre, cell, undefined) };
}

/** Of several cells, those that lack a note get it. If none does, all lose it. */
function toChange(cells: readonly number[], hasNote: (cell: number) => boolean): readonly number[] {
  return cells.every(hasNote) ? cells : cells.filter((cell) => !hasNote(cell));
}

function withCentreMarks(puzzle: Puzzle, sheet: Sheet, cells: readonly number[], value: number): Sheet {
  const marksAt = (cell: number): readonly number[] => sheet.centre?.get(cell) ?? [];
  const blanks = cells.filter((cell) => !isFilled(puzzle, sheet, cell));
  const centre = toChange(blanks, (cell) => marksAt(cell).includes(value)).reduce(
    (rest, cell) => changed(rest, cell, toggled(marksAt(cell), value)),
    sheet.centre ?? new Map<number, readonly number[]>(),
  );
  return blanks.length > 0 ? { ...sheet, centre } : sheet;
}

/** The index of a cell's value among the layer's, or -1. */
const writtenAt = (pad: Pad, sheet: Sheet, cell: number): number =>
  optionsOf(pad)(cell).findIndex((name) => pad.get(sheet, name) === YES);

export function cellsAlike(pad: Pad, sheet: Sheet, cell: number): number[] {
  const written = writtenAt(pad, sheet, cell);
  return written < 0 ? [] : pad.puzzle.grid.points.filter((other) => writtenAt(pad, sheet, other) === written);
}

/** Writes a number or a symbol in the selected cells, pencils one in, or marks that they hold none. */
export function valueTool(pad: Pad): Tool<Sheet> {
  const { puzzle } = pad;
  const { kind, values, mayBeEmpty } = puzzle.genre.answer[pad.layer];
  const words = (values?.(puzzle) ?? []).map((value) => `${value}`.toLowerCase());
  const { layer, least } = pencilRange(puzzle);
  const optionsAt = optionsOf(pad);
  /** A is 10, B is 11 and so on, since two digits would make two notes. */
  const spelt = (key: string): string =>
    kind === "numbers" && /^[a-w]$/i.test(key) ? `${Number.parseInt(key, 36)}` : key;
  const withCandidate = (sheet: Sheet, cell: number, index: number): Sheet => {
    // What hints have ruled out gives way, so that the cell shows just what the player has left in it.
    const noted = pencilled(puzzle, sheet, cell, least + index);
    return pad.put(noted, noted.pencil.has(cell) ? [optionsAt(cell)[index]] : optionsAt(cell), OPEN);
  };
  /** The start of a value that is not one itself, such as the n of nw. */
  let begun = "";
  return {
    type(sheet, { key, at, also = [], continues, second, centre }) {
      const selected = [...new Set([nearest(puzzle.grid, at), ...also])];
      const cells = selected.filter((cell) => cell >= 0 && optionsAt(cell).every((name) => pad.isFree(name)));
      if (cells.length === 0) return sheet;
      const blanks = cells.filter((cell) => writtenAt(pad, sheet, cell) < 0);
      if (key === ERASE) {
        const written = cells.filter((cell) => !blanks.includes(cell));
        if (written.length > 0) return pad.put(sheet, written.flatMap(optionsAt), OPEN);
        return pad.put(blanks.reduce(unpencilled, sheet), blanks.flatMap(optionsAt), OPEN);
      }
      // A sheet has room for the notes of one layer only.
      const isNote = (second || centre) && layer === pad.layer;
      const before = continues ? begun || (isNote ? "" : (words[writtenAt(pad, sheet, cells[0])] ?? "")) : "";
      const text = [before + key, spelt(key)]
        .map((each) => each.toLowerCase())
        .find((each) => words.some((word) => word.startsWith(each)));
      const index = words.indexOf(text ?? "");
      begun = index < 0 ? (text ?? "") : "";
      if (text === undefined) return mayBeEmpty && NONE_KEYS.includes(key) ? emptied(pad, sheet, cells) : undefined;
      if (index < 0) return sheet;
      if (!isNote)
        return cells.map(optionsAt).reduce((rest, options) => choose(pad, rest, options, options[index]), sheet);
      if (centre) return withCentreMarks(puzzle, sheet, cells, least + index);
      const isShown = (cell: number): boolean => candidatesAt(puzzle, sheet, cell).includes(least + index);
      return toChange(blanks, isShown).reduce((rest, cell) => withCandidate(rest, cell, index), sheet);
    },
  };
}

/** Writes the size of a cell's region, or pencils in what it might be. */
export function sizeTool({ puzzle }: Pad): Tool<Sheet> {
  const { grid } = puzzle;
  return {
    type(sheet, press) {
      const cell = nearest(grid, press.at);
      const written = sheet.sizes.get(cell);
      const value = press.second
        ? numberTyped(press, undefined, MOST_PENCILLED_SIZE)
        : numberTyped(press, written, grid.size);
      if (value === undefined && press.key !== ERASE) return undefined;
      if (!Number.isNaN(givenSize(puzzle, cell))) return sheet;
      if (value === undefined && written === undefined) return unpencilled(sheet, cell);
      if (value !== undefined && press.second) return written ? sheet : pencilled(puzzle, sheet, cell, value);
      return value === written ? sheet : { ...sheet, sizes: changed(sheet.sizes, cell, value) };
    },
  };
}
