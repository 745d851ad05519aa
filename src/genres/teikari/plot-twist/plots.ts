import { numbersIn } from "../../../clues/parts.ts";
import type { Grid } from "../../../grid/grid.ts";
import type { Definition } from "../../../puzzle/encoding.ts";
import { cluedCells } from "../one-seed.ts";

export type PlotClue = Readonly<Record<"size" | "corners", number | "?">>;

/** By cell. A clue of any other kind is like a ?/?. */
export const plotClues: Definition<Map<number, PlotClue>> = (puzzle) => {
  const [sizes, corners] = [numbersIn(puzzle, "extent"), numbersIn(puzzle, "notches")];
  return new Map(
    cluedCells(puzzle).map((cell) => [cell, { size: sizes.get(cell) ?? "?", corners: corners.get(cell) ?? "?" }]),
  );
};

/** What a region round one cell must be like. Its corners are the dots at which it has three of the four cells. */
export interface PlotOutline {
  readonly root: number;
  readonly size?: number;
  readonly corners?: number;
  /** Which other cells it may take. */
  readonly allowed: (cell: number) => boolean;
}

/** Beyond these the search would nearly always be given up, so it is not begun or not continued. */
const LARGEST_SEARCHED = 9;
const STEPS_PER_PLOT = 20;

/** Every connected set that fits the outline, or undefined if they are more than `most` or hard to find. */
export function plotsAround(grid: Grid, outline: PlotOutline, most: number): number[][] | undefined {
  if (outline.corners === 0) return rectanglesAround(grid, outline, most);
  const { root, size, corners, allowed } = outline;
  if (size === undefined || size > LARGEST_SEARCHED) return undefined;
  const { firstArc, arcTarget, width } = grid;
  const found: number[][] = [];
  const plot: number[] = [];
  const offers = [root];
  const offered = new Uint8Array(grid.size);
  const cellsAtDot = new Uint8Array(grid.dots.size);
  let bends = 0;
  let steps = 0;
  const touch = (dot: number, change: number): void => {
    if (cellsAtDot[dot] === 3) bends--;
    cellsAtDot[dot] += change;
    if (cellsAtDot[dot] === 3) bends++;
  };
  const cover = (cell: number, change: number): void => {
    const dot = cell + grid.row(cell);
    touch(dot, change);
    touch(dot + 1, change);
    touch(dot + width + 1, change);
    touch(dot + width + 2, change);
  };
  // As in `polyominoes`, a cell that one branch has tried is never offered to the later ones.
  const grow = (from: number): boolean => {
    const end = offers.length;
    for (let i = from; i < end; i++) {
      if (++steps > STEPS_PER_PLOT * most || found.length > most) return false;
      const cell = offers[i];
      plot.push(cell);
      cover(cell, 1);
      if (plot.length < size) {
        for (let arc = firstArc[cell]; arc < firstArc[cell + 1]; arc++) {
          if (offered[arcTarget[arc]] || !allowed(arcTarget[arc])) continue;
          offered[arcTarget[arc]] = 1;
          offers.push(arcTarget[arc]);
        }
        if (!grow(i + 1)) return false;
        for (let j = end; j < offers.length; j++) offered[offers[j]] = 0;
        offers.length = end;
      } else if (plot.length === size && bends === (corners ?? bends)) found.push(plot.slice());
      cover(cell, -1);
      plot.pop();
    }
    return true;
  };
  offered[root] = 1;
  return grow(0) && found.length <= most ? found : undefined;
}

/** A region with no concave corner is a rectangle. */
function rectanglesAround(grid: Grid, { root, size, allowed }: PlotOutline, most: number): number[][] | undefined {
  const found: number[][] = [];
  const [row, column] = [grid.row(root), grid.column(root)];
  let [leftmost, rightmost] = [0, grid.width - 1];
  const reach = (line: number, step: number, limit: number): number => {
    let end = column;
    while (end !== limit && allowed(grid.at(line, end + step))) end += step;
    return end;
  };
  const isClear = (line: number): boolean =>
    line === row || (grid.at(line, column) >= 0 && allowed(grid.at(line, column)));
  for (let top = row; isClear(top); top--) {
    [leftmost, rightmost] = [reach(top, -1, leftmost), reach(top, 1, rightmost)];
    let [first, last] = [leftmost, rightmost];
    for (let bottom = row; isClear(bottom); bottom++) {
      [first, last] = [reach(bottom, -1, first), reach(bottom, 1, last)];
      const height = bottom - top + 1;
      if (size !== undefined && size % height !== 0) continue;
      for (let left = first; left <= column; left++) {
        for (let right = column; right <= last; right++) {
          if (size !== undefined && size !== height * (right - left + 1)) continue;
          if (found.length === most) return undefined;
          found.push(grid.rows.slice(top, bottom + 1).flatMap((line) => line.slice(left, right + 1)));
        }
      }
    }
  }
  return found;
}
