import type { Grid } from "../../grid/grid.ts";
import { DIRECTIONS } from "../../grid/lattice.ts";
import { ERASE, firstResult, type Kit, nearest, type Position } from "../input/tool.ts";

export interface Cursor {
  readonly panel: number;
  readonly at: Position;
  /** Where a straight line was begun. */
  readonly anchor?: Position;
  /** When a character was last typed, if one was since the cursor came here. */
  readonly typedAt?: number;
  /** The other cells that are selected. */
  readonly also?: readonly number[];
  /** In a split cell, it is on the half above the diagonal. */
  readonly isUpper?: boolean;
}

export interface Keystroke {
  readonly key: string;
  readonly shift: boolean;
  /** Ctrl or Alt. */
  readonly other: boolean;
  /** The switch for centre marks is on. */
  readonly centre?: boolean;
  /** In milliseconds. */
  readonly time: number;
}

const MILLISECONDS_BETWEEN_DIGITS = 1200;

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** The place for the cursor that is nearest to a position. */
export function snapped<State>(grid: Grid, kit: Kit<State>, at: Position): Position {
  const margin = (kit.cursor === "cells" ? 0.5 : 0) - (kit.outside ? 1 : 0);
  const snap = (value: number, size: number): number =>
    Math.min(size - margin, Math.max(margin, kit.cursor === "cells" ? Math.floor(value) + 0.5 : Math.round(value)));
  return { row: snap(at.row, grid.height), column: snap(at.column, grid.width) };
}

/** What a key does to the cursor and the state, or undefined if it is not for the board. */
export function afterKey<State>(
  grid: Grid,
  kits: readonly Kit<State>[],
  state: State,
  cursor: Cursor,
  { key, shift, other, centre, time }: Keystroke,
  second: boolean,
): { cursor: Cursor; state?: State } | undefined {
  const { panel, at, anchor, typedAt, also, isUpper } = cursor;
  const kit = kits[panel];
  const direction = DIRECTIONS[ARROWS.indexOf(key)];
  if (direction !== undefined) {
    const to = snapped(grid, kit, { row: at.row + STEPS[direction][0], column: at.column + STEPS[direction][1] });
    const moved = { panel, at: to, anchor };
    if (!shift && !other) return { cursor: moved };
    const pushed = firstResult(kit, (tool) => tool.push?.(state, at, direction, other !== second));
    if (pushed !== undefined) return { cursor, state: pushed };
    const drawn = firstResult(kit, (tool) => tool.drag?.(state, [at, to], other !== second));
    if (drawn !== undefined || !kit.alike) return { cursor: moved, state: drawn };
    return { cursor: { ...moved, also: [...(also ?? []), nearest(grid, at)] } };
  }
  if (other && !(kit.alike && /^\d$/.test(key))) return undefined;
  if ((key === "PageDown" || key === "PageUp") && kits.length > 1)
    return { cursor: { panel: (panel + 1) % kits.length, at } };
  if (key === "Escape" && (anchor || also?.length)) return { cursor: { panel, at } };
  const isSplit = kit.isSplit?.(state, nearest(grid, at));
  if (isSplit && (key === " " || key === "Enter")) return { cursor: { panel, at, isUpper: !isUpper } };
  if (key === "Enter" || key === " ") {
    if (kit.straight && !anchor) return { cursor: { panel, at, anchor: at } };
    const result = firstResult(kit, (tool) =>
      anchor ? tool.drag?.(state, [anchor, at], shift !== second) : tool.tap?.(state, at, shift !== second),
    );
    // Where a tap does nothing, Space is typed like any other key.
    if (result !== undefined || anchor || key === "Enter") return { cursor: { panel, at }, state: result };
  }
  const isErasing = key === ERASE || key === "Backspace";
  // A keypad may have keys such as 12 or nw, each of which is a whole value.
  const isWhole = /^\d\d+$/.test(key) || (key.length > 1 && kit.keypad?.includes(key) === true);
  if (key.length > 1 && !isErasing && !isWhole) return undefined;
  const staysPut = typedAt !== undefined && !isWhole;
  const continues = staysPut && time - typedAt < MILLISECONDS_BETWEEN_DIGITS;
  const press = {
    key: isErasing ? ERASE : key,
    at,
    staysPut,
    continues,
    second: shift !== second,
    centre: other || (centre && !shift),
    also,
    isUpper,
  };
  const typed = firstResult(kit, (tool) => tool.type?.(state, press));
  if (typed === undefined) return key === " " ? { cursor } : undefined;
  // As in a file, the sum after the backslash is the upper one.
  if (isSplit && key === "\\") return { cursor: { panel, at, isUpper: true }, state: typed };
  return { cursor: { panel, at, also, isUpper, typedAt: isErasing || isWhole ? undefined : time }, state: typed };
}
