import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { givenSize } from "../play/notation.ts";
import { candidatesAt, changed, MOST_PENCILLED_SIZE, type Pad, pencilRange, type Sheet } from "../play/sheet.ts";
import { densely, ERASE, MIDDLE, NONE, nearest, type Position, type Press, sideAt, type Tool } from "./tool.ts";

const NONE_KEYS = [NONE, "x", "#", "."];

/** Shading and nodes. Where lines share the grid, only a tap in the middle of a cell is for this layer. */
export function cellTool(pad: Pad, withLines: boolean): Tool<Sheet> {
  const { grid } = pad.puzzle;
  const nameAt = (at: Position): string[] => (nearest(grid, at) < 0 ? [] : [grid.name(nearest(grid, at))]);
  return {
    tap: (sheet, at, second) =>
      withLines && sideAt(grid, at).offCentre > MIDDLE ? undefined : pad.toggle(sheet, nameAt(at), second ? NO : YES),
    drag: (sheet, path, second) =>
      withLines ? undefined : pad.toggle(sheet, [...new Set([...densely(path)].flatMap(nameAt))], second ? NO : YES),
    type: (sheet, { key, at }) => (key === ERASE ? pad.put(sheet, nameAt(at), OPEN) : undefined),
  };
}

/** For a layer in which a cell takes one of several values: the names of each cell's marks. */
export const optionsOf =
  (pad: Pad) =>
  (cell: number): string[] =>
    cell < 0 ? [] : pad.namesAt(pad.puzzle.grid.name(cell));

/** Makes one of a cell's marks, or none, and takes back the one that was made. */
export function choose(pad: Pad, sheet: Sheet, options: readonly string[], name: string | undefined): Sheet {
  const others = options.filter((other) => other !== name && pad.get(sheet, other) === YES);
  // What was ruled out only because of the old choice is open again.
  const cleared = others.length > 0 ? pad.put(sheet, options, OPEN) : sheet;
  return name === undefined ? cleared : pad.put(cleared, [name], YES);
}

/** A tap goes round a cell's options, such as the colours of a circle. */
export function optionTool(pad: Pad): Tool<Sheet> {
  const { grid } = pad.puzzle;
  const optionsAt = optionsOf(pad);
  return {
    tap(sheet, at, second) {
      const options = optionsAt(nearest(grid, at)).filter((name) => pad.isFree(name));
      if (options.length === 0 || sideAt(grid, at).offCentre > 1.4 * MIDDLE) return undefined;
      const ring = second ? options.toReversed() : options;
      return choose(pad, sheet, options, ring.at(ring.findIndex((name) => pad.get(sheet, name) === YES) + 1));
    },
  };
}

/** The number that a digit makes: it continues the one just typed, if that gives a number of at most `most`. */
export function numberTyped({ key, continues }: Press, before: number | undefined, most: number): number | undefined {
  if (!/^\d+$/.test(key)) return undefined;
  const longer = Number(`${before ?? ""}${key}`);
  const value = continues && longer <= most ? longer : Number(key);
  return value >= 1 && value <= most ? value : undefined;
}

/** Strikes out a candidate that is shown, or adds one that is not. */
function pencilled(puzzle: Puzzle, sheet: Sheet, cell: number, value: number): Sheet {
  const shown = candidatesAt(puzzle, sheet, cell);
  const values = shown.includes(value) ? shown.filter((other) => other !== value) : [...shown, value];
  return { ...sheet, pencil: changed(sheet.pencil, cell, values.length > 0 ? values : undefined) };
}

const unpencilled = (sheet: Sheet, cell: number): Sheet =>
  sheet.pencil.has(cell) ? { ...sheet, pencil: changed(sheet.pencil, cell, undefined) } : sheet;

/** Writes a number or a symbol in a cell, pencils one in, or marks that the cell holds none. */
export function valueTool(pad: Pad): Tool<Sheet> {
  const { puzzle } = pad;
  const { values, mayBeEmpty } = puzzle.genre.answer[pad.layer];
  const words = (values?.(puzzle) ?? []).map((value) => `${value}`.toLowerCase());
  const { layer, least } = pencilRange(puzzle);
  const optionsAt = optionsOf(pad);
  /** The start of a value that is not one itself, such as the n of nw. */
  let begun = "";
  return {
    type(sheet, { key, at, continues, second }) {
      const cell = nearest(puzzle.grid, at);
      const options = optionsAt(cell);
      if (!options.every((name) => pad.isFree(name))) return sheet;
      const written = options.findIndex((name) => pad.get(sheet, name) === YES);
      if (key === ERASE) return pad.put(written >= 0 ? sheet : unpencilled(sheet, cell), options, OPEN);
      const before = continues ? begun || (second ? "" : (words[written] ?? "")) : "";
      const text = [before + key, key]
        .map((each) => each.toLowerCase())
        .find((each) => words.some((word) => word.startsWith(each)));
      const index = words.indexOf(text ?? "");
      begun = index < 0 ? (text ?? "") : "";
      if (text === undefined) return mayBeEmpty && NONE_KEYS.includes(key) ? emptied(pad, sheet, options) : undefined;
      if (index < 0) return sheet;
      // A sheet has room for the candidates of one layer only.
      if (!second || layer !== pad.layer) return choose(pad, sheet, options, options[index]);
      if (written >= 0) return sheet;
      // What hints have ruled out gives way, so that the cell shows just what the player has left in it.
      const noted = pencilled(puzzle, sheet, cell, least + index);
      return pad.put(noted, noted.pencil.has(cell) ? [options[index]] : options, OPEN);
    },
  };
}

/** Rules out all of a cell's options, or opens them again. */
const emptied = (pad: Pad, sheet: Sheet, options: readonly string[]): Sheet =>
  pad.put(sheet, options, options.every((name) => pad.get(sheet, name) === NO) ? OPEN : NO);

/** A tap near a corner blackens that half of the cell, or clears it. A note marks a cell that stays white. */
export function halfTool(pad: Pad): Tool<Sheet> {
  const { grid, genre } = pad.puzzle;
  return {
    tap(sheet, at, second) {
      const cell = nearest(grid, at);
      const options = optionsOf(pad)(cell);
      if (cell < 0) return undefined;
      if (second) return genre.answer[pad.layer].mayBeEmpty ? emptied(pad, sheet, options) : sheet;
      const [down, across] = [at.row % 1, at.column % 1];
      const name = `${grid.name(cell)}=${down < 0.5 ? "n" : "s"}${across < 0.5 ? "w" : "e"}`;
      // The keyboard's cursor stands in the very middle.
      if (!pad.has(name) || (down === 0.5 && across === 0.5)) return optionTool(pad).tap?.(sheet, at, false);
      return choose(pad, sheet, options, pad.get(sheet, name) === YES ? undefined : name);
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
