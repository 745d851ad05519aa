import type { Grid } from "../../grid/grid.ts";
import { DIRECTIONS, type Direction, type Lattice, type PointKind } from "../../grid/lattice.ts";

/** A position in cells from the grid's top left corner. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** A key, pressed with the cursor at the middle of a cell or at a dot. */
export interface Press {
  readonly key: string;
  readonly at: Position;
  /** The cursor has not moved since the last character was typed. */
  readonly staysPut: boolean;
  /** And that was a moment ago, so a digit continues a number. Later it corrects it. */
  readonly continues: boolean;
  readonly second: boolean;
  /** It is meant as a centre mark. */
  readonly centre?: boolean;
  /** The other cells that are selected. */
  readonly also?: readonly number[];
  /** In a split cell, the cursor is on the half above the diagonal. */
  readonly isUpper?: boolean;
}

/**
 * One way to change a state. Each method gives the new state, or undefined to let the next tool try.
 * `second` is the other button: a right click, or the switch for notes.
 */
export interface Tool<State> {
  tap?(state: State, at: Position, second: boolean): State | undefined;
  /** Called again with the whole path as it grows, always on the state from before the stroke. */
  drag?(state: State, path: readonly Position[], second: boolean): State | undefined;
  /** Shift and an arrow key, or Ctrl or Alt for `second`. Without it, that counts as a drag. */
  push?(state: State, at: Position, direction: Direction, second: boolean): State | undefined;
  type?(state: State, press: Press): State | undefined;
}

/** The tools for one grid. */
export interface Kit<State> {
  readonly tools: readonly Tool<State>[];
  /** Where the keyboard's cursor stands. */
  readonly cursor: PointKind;
  /** The cursor may stand one place outside the grid. */
  readonly outside?: boolean;
  /** Enter holds the start of a straight line, and then ends it. */
  readonly straight?: boolean;
  /** The keys to show on screen. */
  readonly keypad?: readonly string[];
  /** Signs that it takes besides, though they share their keys with digits. */
  readonly signs?: readonly string[];
  /** A stroke is followed by keys, as a cage is by its sum. */
  readonly typesAfterDrag?: boolean;
  /** The names on the switch for the two buttons, and for centre marks, if not Draw and Note. */
  readonly pens?: readonly string[];
  /** Keys write values: in several cells at once, and as centre marks too. This gives the cells with a cell's value. */
  alike?(state: State, cell: number): readonly number[];
  /** Whether the cursor stands on one half of a cell, which a tap or Space chooses. */
  isSplit?(state: State, cell: number): boolean;
  readonly help: readonly string[];
}

export const ERASE = "Delete";
/** The key for a cell that holds no number or symbol. */
export const NONE = "None";
/** The same where such a cell is black. */
export const BLACK = "Black";
export const DIGITS: readonly string[] = [..."1234567890"];

const offsetOf = ({ kind }: Lattice): number => (kind === "cells" ? 0.5 : 0);

export const positionOf = (lattice: Lattice, point: number): Position => ({
  row: lattice.row(point) + offsetOf(lattice),
  column: lattice.column(point) + offsetOf(lattice),
});

/** The nearest point, or -1 if that lies off the lattice or further than `reach`. */
export function nearest(lattice: Lattice, at: Position, reach = 1): number {
  const point = lattice.at(Math.round(at.row - offsetOf(lattice)), Math.round(at.column - offsetOf(lattice)));
  if (point < 0) return -1;
  const { row, column } = positionOf(lattice, point);
  return Math.hypot(row - at.row, column - at.column) <= reach ? point : -1;
}

/** The cell at a position, with the side that the position is nearest to and how far from the middle that is. */
export function sideAt(grid: Grid, at: Position): { cell: number; direction: Direction; offCentre: number } {
  const inside = {
    row: Math.min(Math.max(at.row, 0.01), grid.height - 0.01),
    column: Math.min(Math.max(at.column, 0.01), grid.width - 0.01),
  };
  const isFar = Math.hypot(inside.row - at.row, inside.column - at.column) > 0.3;
  const [down, across] = [(inside.row % 1) - 0.5, (inside.column % 1) - 0.5];
  const leanings = [-down, across, down, -across];
  const offCentre = Math.max(...leanings);
  return { cell: isFar ? -1 : nearest(grid, inside), direction: DIRECTIONS[leanings.indexOf(offCentre)], offCentre };
}

/** A tap further than this from the middle of its cell is meant for a side. */
export const MIDDLE = 0.27;

/** A stroke from the middle of a cell can only mean that cells belong together. */
export const startsInCell = (grid: Grid, path: readonly Position[]): boolean =>
  sideAt(grid, path[0]).offCentre <= 0.7 * MIDDLE;

/** The path with no gaps, however fast the pointer went. */
export function* densely(path: readonly Position[]): Generator<Position> {
  yield path[0];
  for (const [i, to] of path.slice(1).entries()) {
    const from = path[i];
    const steps = Math.ceil(10 * Math.hypot(to.row - from.row, to.column - from.column));
    for (let step = 1; step <= steps; step++)
      yield {
        row: from.row + ((to.row - from.row) * step) / steps,
        column: from.column + ((to.column - from.column) * step) / steps,
      };
  }
}

/** The cells that a path passes, each once. */
export const cellsOn = (grid: Grid, path: readonly Position[]): number[] =>
  [...new Set([...densely(path)].map((at) => nearest(grid, at)))].filter((cell) => cell >= 0);

/** The points that a path passes. Going back along it takes them back. */
export function trailOf(lattice: Lattice, path: readonly Position[], diagonals = false): number[] {
  const trail: number[] = [];
  for (const at of densely(path)) {
    const point = nearest(lattice, at, diagonals && trail.length > 0 ? 0.38 : 1);
    const last = trail.at(-1) ?? -1;
    if (point < 0 || point === last) continue;
    if (point === trail.at(-2)) trail.pop();
    else {
      const corner = lattice.at(lattice.row(last), lattice.column(point));
      if (!diagonals && last >= 0 && lattice.touching(last).includes(point) && lattice.edgeBetween(last, point) < 0)
        trail.push(corner);
      trail.push(point);
    }
  }
  return trail;
}

export function firstResult<State>(
  { tools }: Kit<State>,
  use: (tool: Tool<State>) => State | undefined,
): State | undefined {
  for (const tool of tools) {
    const result = use(tool);
    if (result !== undefined) return result;
  }
  return undefined;
}
