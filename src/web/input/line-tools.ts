import { windows } from "../../base/lists.ts";
import type { Grid } from "../../grid/grid.ts";
import { COMPASS, type Direction, type PointKind } from "../../grid/lattice.ts";
import { latticeOf, nameSegment, segmentOf } from "../../grid/place.ts";
import { dotsAlong } from "../../grid/plane.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Pad, Sheet } from "../play/sheet.ts";
import { choose, optionsOf } from "./cell-tools.ts";
import {
  densely,
  ERASE,
  MIDDLE,
  nearest,
  type Position,
  positionOf,
  sideAt,
  startsInCell,
  type Tool,
  trailOf,
} from "./tool.ts";

const stepNames = (grid: Grid, on: PointKind, trail: readonly number[]): string[] =>
  windows(trail, 2).map(([from, to]) => nameSegment(grid, { on, from, to }));

const sideName = (grid: Grid, cell: number, direction: Direction): string =>
  nameSegment(grid, segmentOf(grid.dots, grid.sides(cell)[direction]));

/** Lines from cell to cell, or from dot to dot. Where there are several loops, `loop` names the one to draw. */
export function lineTool(pad: Pad, on: PointKind, loop?: string): Tool<Sheet> {
  const { grid } = pad.puzzle;
  const diagonals = loop !== undefined;
  const toggle = (sheet: Sheet, places: readonly string[], second: boolean): Sheet => {
    const nameAt = (place: string): string => (diagonals ? `${place}=${loop}` : place);
    const drawn = pad.toggle(sheet, places.map(nameAt), second ? NO : YES);
    // A line of one loop would hide that of another.
    const hidden = places
      .filter((place) => pad.get(drawn, nameAt(place)) === YES)
      .flatMap((place) => pad.namesAt(place).filter((name) => name !== nameAt(place)))
      .filter((name) => pad.get(drawn, name) === YES);
    return pad.put(drawn, hidden, OPEN);
  };
  return {
    tap(sheet, at, second) {
      const { cell, direction, offCentre } = sideAt(grid, at);
      if (cell < 0 || offCentre <= MIDDLE || nearest(grid.dots, at, 0.1) >= 0) return undefined;
      const next = grid.step(cell, direction);
      if (on === "dots") return toggle(sheet, [sideName(grid, cell, direction)], second);
      return next < 0 ? undefined : toggle(sheet, stepNames(grid, on, [cell, next]), second);
    },
    drag: (sheet, path, second) =>
      toggle(sheet, stepNames(grid, on, trailOf(latticeOf(grid, on), path, diagonals)), second),
  };
}

/** Borders along the sides of cells, and with the second button links across them. */
export function borderTool(pad: Pad): Tool<Sheet> {
  const { grid } = pad.puzzle;
  const along = lineTool(pad, "dots");
  return {
    tap: along.tap,
    drag(sheet, path, second) {
      if (!second && !startsInCell(grid, path)) return along.drag?.(sheet, path, false);
      const edges = windows(trailOf(grid, path), 2)
        .map(([from, to]) => grid.edgeBetween(from, to))
        .filter((edge) => edge >= 0);
      return pad.toggle(
        sheet,
        edges.map((edge) => pad.set.name(edge)),
        NO,
      );
    },
    push: (sheet, at, direction, second) =>
      pad.toggle(sheet, [sideName(grid, nearest(grid, at), direction)], second ? NO : YES),
  };
}

/** A stroke from the middle of a cell frames a rectangle: the one that it fills, or else the one between its ends. */
export function rectangleTool(pad: Pad): Tool<Sheet> {
  const { grid } = pad.puzzle;
  const boxRound = (cells: readonly number[]): number[] => {
    const isAmid = (axis: (cell: number) => number, cell: number): boolean =>
      cells.some((other) => axis(other) <= axis(cell)) && cells.some((other) => axis(other) >= axis(cell));
    return grid.points.filter(
      (cell) => isAmid((each) => grid.row(each), cell) && isAmid((each) => grid.column(each), cell),
    );
  };
  return {
    drag(sheet, path, second) {
      if (second || !startsInCell(grid, path)) return undefined;
      const trail = trailOf(grid, path);
      const filled = boxRound(trail);
      const inside = new Set(
        filled.length === new Set(trail).size ? filled : boxRound([trail[0], trail[trail.length - 1]]),
      );
      const edgesWith = (ends: number): string[] =>
        grid.edges.flatMap((cells, edge) =>
          cells.filter((cell) => inside.has(cell)).length === ends ? pad.set.name(edge) : [],
        );
      return pad.put(pad.put(sheet, edgesWith(2), OPEN), edgesWith(1), YES);
    },
  };
}

/** The dots on the straight line between the two ends of a stroke. */
export function straightTrail(grid: Grid, path: readonly Position[]): number[] {
  const [from, to] = [path[0], path[path.length - 1]].map((at) => nearest(grid.dots, at));
  if (from < 0 || to < 0 || from === to) return [];
  return [...dotsAlong(grid.dots, from, to), to];
}

/** Straight lines from one dot to another, at whatever slant the layer has. */
export function slantTool(pad: Pad): Tool<Sheet> {
  const { grid } = pad.puzzle;
  return {
    tap: lineTool(pad, "dots").tap,
    drag(sheet, path, second) {
      const names = stepNames(grid, "dots", straightTrail(grid, path));
      if (!names.every((name) => pad.has(name))) return sheet;
      const value = second ? NO : YES;
      const missing = names.filter((name) => pad.isFree(name) && pad.get(sheet, name) !== value);
      return pad.toggle(sheet, missing.length > 0 ? missing : names, value);
    },
  };
}

/** A side bends into the cell through which the stroke passes, or which is tapped near it. */
export function hopTool(pad: Pad): Tool<Sheet> {
  const { grid } = pad.puzzle;
  const optionsAt = optionsOf(pad);
  const nameOf = (cell: number, direction: Direction): string => `${grid.name(cell)}=${COMPASS[direction]}`;
  const bend = (sheet: Sheet, hops: readonly { cell: number; direction: Direction }[], second: boolean): Sheet => {
    const names = hops.map(({ cell, direction }) => nameOf(cell, direction));
    // A cell that has its side shows no notes on the others.
    const isShown = (name: string, i: number): boolean =>
      optionsAt(hops[i].cell).every((other) => other === name || pad.get(sheet, other) !== YES);
    if (second) return pad.toggle(sheet, names.filter(isShown), NO);
    if (pad.get(sheet, names[0]) === YES) return pad.toggle(sheet, names, YES);
    return hops.reduce((rest, { cell }, i) => choose(pad, rest, optionsAt(cell), names[i]), sheet);
  };
  return {
    tap(sheet, at, second) {
      const side = sideAt(grid, at);
      return side.cell < 0 || side.offCentre < 0.05 ? undefined : bend(sheet, [side], second);
    },
    drag(sheet, path, second) {
      const points = [...densely(path)];
      const hops = windows(trailOf(grid.dots, path), 2).flatMap((ends) => {
        const [from, to] = ends.map((dot) => positionOf(grid.dots, dot));
        const gap = ({ row, column }: Position): number =>
          Math.hypot(row - (from.row + to.row) / 2, column - (from.column + to.column) / 2);
        const passed = points.reduce((best, point) => (gap(point) < gap(best) ? point : best));
        const side = grid.dots.edgeBetween(ends[0], ends[1]);
        const takers = grid.points.filter((cell) => grid.sides(cell).includes(side));
        const hopsThere = takers.map((cell) => ({ cell, direction: grid.sides(cell).indexOf(side) as Direction }));
        const possible = hopsThere.filter(({ cell, direction }) => pad.isFree(nameOf(cell, direction)));
        return possible.find(({ cell }) => cell === nearest(grid, passed)) ?? possible.slice(0, 1);
      });
      return hops.length > 0 ? bend(sheet, hops, second) : sheet;
    },
    push: (sheet, at, direction, second) => bend(sheet, [{ cell: nearest(grid, at), direction }], second),
    type: (sheet, { key, at }) =>
      key === ERASE ? choose(pad, sheet, optionsAt(nearest(grid, at)), undefined) : undefined,
  };
}
