import type { JSX } from "preact";
import { ICON_SHAPES } from "../../draw/icons.ts";
import { CELL, disc, type Group, type Point, square, through } from "../../draw/scene.ts";
import type { Grid } from "../../grid/grid.ts";
import { type Kit, nearest, type Position, positionOf } from "../input/tool.ts";
import type { Cursor } from "./keyboard.ts";

interface CursorProps<State> {
  readonly grid: Grid;
  /** The copy of the grid that the cursor is on. */
  readonly origin: Group;
  readonly kit: Kit<State>;
  readonly state: State;
  readonly cursor: Cursor;
}

/** The cursor, with the other cells that are selected and those that hold the same value. */
export function CursorView<State>({ grid, origin, kit, state, cursor }: CursorProps<State>): JSX.Element {
  const { at, anchor, also = [], isUpper } = cursor;
  const pointOf = ({ row, column }: Position): Point => [origin.x + CELL * column, origin.y + CELL * row];
  const squares = (cells: readonly number[], side: number): string =>
    [...new Set(cells)].map((each) => square(pointOf(positionOf(grid, each)), side)).join("");
  const cell = nearest(grid, at);
  const outline = (): string => {
    if (kit.cursor === "dots") return disc(pointOf(at), 9);
    if (kit.isSplit?.(state, cell)) return ICON_SHAPES[isUpper ? "ne" : "sw"][1](pointOf(at), 0.92);
    return square(pointOf(at), CELL - 3) + squares(also, CELL - 3);
  };
  return (
    <>
      {kit.alike && (
        <path class="alike" d={squares(also.length > 0 ? [cell, ...also] : kit.alike(state, cell), CELL)} />
      )}
      {anchor && <path class="band" d={through([pointOf(anchor), pointOf(at)])} />}
      <path class="cursor" d={outline()} />
    </>
  );
}
