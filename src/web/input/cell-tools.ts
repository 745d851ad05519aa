import { ruleOf } from "../../genres/patterns.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import { ruleLike } from "../../rules/tuning.ts";
import { settledCells } from "../play/settled-cells.ts";
import type { Pad, Sheet } from "../play/sheet.ts";
import { cellsOn, ERASE, MIDDLE, nearest, type Position, sideAt, type Tool } from "./tool.ts";

const APART = ruleOf("heyawake", "apart");

const namesOn = ({ puzzle: { grid } }: Pad, path: readonly Position[]): string[] =>
  cellsOn(grid, path).map((cell) => grid.name(cell));

const eraser = (pad: Pad): Tool<Sheet> => ({
  type: (sheet, { key, at }) => (key === ERASE ? pad.put(sheet, namesOn(pad, [at]), OPEN) : undefined),
});

/** Shading and nodes. Where lines share the grid, only a tap in the middle of a cell is for this layer. */
export function cellTool(pad: Pad, withLines: boolean): Tool<Sheet> {
  const { puzzle } = pad;
  const { grid, genre } = puzzle;
  const colourOf = (cell: number): number => (grid.row(cell) + grid.column(cell)) % 2;
  return {
    ...eraser(pad),
    tap: (sheet, at, second) =>
      withLines && sideAt(grid, at).offCentre > MIDDLE
        ? undefined
        : pad.toggle(sheet, namesOn(pad, [at]), second ? NO : YES),
    drag(sheet, path, second) {
      if (withLines) return undefined;
      const [all, value] = [cellsOn(grid, path), second ? NO : YES];
      // A stroke passes over the clues that stay clear, and where shaded cells keep apart, over every other cell.
      const free = all.filter((cell) => pad.layer > 0 || settledCells(puzzle)[cell] === OPEN);
      const isErasing = sheet.marks[pad.layer][all[0]] === value;
      const alternates = !second && ruleLike(genre, APART) !== undefined;
      const cells = isErasing ? all : free.filter((cell) => !alternates || colourOf(cell) === colourOf(free[0]));
      return pad.toggle(
        sheet,
        cells.map((cell) => grid.name(cell)),
        value,
      );
    },
  };
}

/** A tap places a star or the like. A stroke with either button dots the cells that have none, or rubs dots out. */
export function objectTool(pad: Pad): Tool<Sheet> {
  const tap: Tool<Sheet>["tap"] = (sheet, at, second) => pad.toggle(sheet, namesOn(pad, [at]), second ? NO : YES);
  return {
    ...eraser(pad),
    tap,
    drag(sheet, path, second) {
      const names = namesOn(pad, path);
      if (names.length === 1) return tap(sheet, path[0], second);
      return pad.toggle(
        sheet,
        names.filter((name) => pad.get(sheet, name) !== YES),
        NO,
      );
    },
  };
}

/** A tap goes round black, white and no stone, and the second button the other way. A stroke repeats its first cell. */
export function stoneTool(pad: Pad): Tool<Sheet> {
  const drag: Tool<Sheet>["drag"] = (sheet, path, second) => {
    const names = namesOn(pad, path).filter((name) => pad.isFree(name));
    const ring = second ? [OPEN, NO, YES] : [OPEN, YES, NO];
    return pad.put(sheet, names, ring[(ring.indexOf(pad.get(sheet, names[0]) ?? OPEN) + 1) % ring.length]);
  };
  return { ...eraser(pad), drag, tap: (sheet, at, second) => drag(sheet, [at], second) };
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

/** Rules out all of some cells' options, or opens them again if the first cell's are. */
export function emptied(pad: Pad, sheet: Sheet, cells: readonly number[]): Sheet {
  const options = cells.map(optionsOf(pad)).filter((own) => own.every((name) => pad.isFree(name)));
  const isEmpty = (own: readonly string[]): boolean => own.every((name) => pad.get(sheet, name) === NO);
  return options.length > 0 && isEmpty(options[0])
    ? pad.put(sheet, options.filter(isEmpty).flat(), OPEN)
    : pad.put(sheet, options.flat(), NO);
}

/** A tap this near the middle of a cell is for no corner. */
const NO_CORNER = 0.14;

/** A tap near a corner blackens that half of the cell, or clears it. A note, a tap in the middle or a stroke puts dots. */
export function halfTool(pad: Pad): Tool<Sheet> {
  const { grid, genre } = pad.puzzle;
  const optionsAt = optionsOf(pad);
  const dotted = (sheet: Sheet, cells: readonly number[]): Sheet =>
    genre.answer[pad.layer].mayBeEmpty ? emptied(pad, sheet, cells) : sheet;
  const tap: Tool<Sheet>["tap"] = (sheet, at, second) => {
    const cell = nearest(grid, at);
    if (cell < 0) return undefined;
    const { offCentre } = sideAt(grid, at);
    if (second || (offCentre > 0 && offCentre < NO_CORNER)) return dotted(sheet, [cell]);
    const name = `${grid.name(cell)}=${at.row % 1 < 0.5 ? "n" : "s"}${at.column % 1 < 0.5 ? "w" : "e"}`;
    // The keyboard's cursor stands in the very middle.
    if (!pad.has(name) || offCentre === 0) return optionTool(pad).tap?.(sheet, at, false);
    return choose(pad, sheet, optionsAt(cell), pad.get(sheet, name) === YES ? undefined : name);
  };
  return {
    tap,
    drag(sheet, path, second) {
      const cells = cellsOn(grid, path);
      if (cells.length === 1) return tap(sheet, path[path.length - 1], second);
      return dotted(
        sheet,
        cells.filter((cell) => optionsAt(cell).every((name) => pad.get(sheet, name) !== YES)),
      );
    },
  };
}
