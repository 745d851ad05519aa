import { firstBridge, secondBridge, spansOf } from "../../answers/bridges.ts";
import type { Grid } from "../../grid/grid.ts";
import { DIRECTIONS, type Direction, EAST, NORTH, SOUTH, WEST } from "../../grid/lattice.ts";
import type { Spans } from "../../grid/spans.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Pad, Sheet } from "../play/sheet.ts";
import { cellsOn, ERASE, MIDDLE, nearest, type Position, positionOf, sideAt, type Tool } from "./tool.ts";

/** The way in which a position mostly lies from a cell. */
function wayFrom(grid: Grid, cell: number, to: Position): Direction {
  const from = positionOf(grid, cell);
  const [down, across] = [to.row - from.row, to.column - from.column];
  return Math.abs(down) > Math.abs(across) ? (down > 0 ? SOUTH : NORTH) : across > 0 ? EAST : WEST;
}

/** The spans of a stroke from island to island. It need not arrive, and going back takes a span back. */
function spansOn(spans: Spans, path: readonly Position[]): number[] {
  const { grid } = spans;
  const [start, ...passed] = cellsOn(grid, path);
  const end = path[path.length - 1];
  if (start === undefined) return [];
  if (!spans.isIsland(start)) return [spans.from(start, wayFrom(grid, start, end))];
  const visited = [start];
  for (const cell of passed) if (spans.edgeBetween(visited[visited.length - 1], cell) >= 0) visited.push(cell);
  const back = visited.indexOf(nearest(grid, end));
  const islands = back < 0 || (back === 0 && visited.length > 2) ? visited : visited.slice(0, back + 1);
  const last = islands[islands.length - 1];
  const whole = islands.slice(1).map((cell, i) => spans.edgeBetween(islands[i], cell));
  const { row, column } = positionOf(grid, last);
  // A stroke that overshoots an island a little does not mean the next.
  const goesOn = Math.hypot(end.row - row, end.column - column) > (whole.length > 0 ? 1 : 0.35);
  return goesOn ? [...new Set([...whole, spans.from(last, wayFrom(grid, last, end))])] : whole;
}

/** Goes round none, one bridge and two. One bridge leaves the second open. A note rules out the next bridge. */
export function bridgeTool(pad: Pad): Tool<Sheet> {
  const { grid } = pad.puzzle;
  const spans = spansOf(pad.puzzle);
  const namesOf = (span: number): string[] => [firstBridge(span), secondBridge(span)].map((mark) => pad.set.name(mark));
  const marksOn = (sheet: Sheet, span: number): (number | undefined)[] =>
    namesOf(span).map((name) => pad.get(sheet, name));
  const stepped = (sheet: Sheet, span: number, isNote: boolean): Sheet => {
    const [first, second] = marksOn(sheet, span);
    const set = (...values: number[]): Sheet =>
      namesOf(span).reduce((rest, name, i) => pad.put(rest, [name], values[i]), sheet);
    if (second === YES) return isNote ? set(NO, NO) : set(OPEN, OPEN);
    if (first === YES) return set(YES, !isNote ? YES : second === NO ? OPEN : NO);
    if (isNote) return first === NO ? set(OPEN, OPEN) : set(NO, NO);
    return set(YES, first === OPEN && second === NO ? NO : OPEN);
  };
  const changed = (sheet: Sheet, some: readonly number[], isNote: boolean): Sheet =>
    some.filter((span) => span >= 0).reduce((rest, span) => stepped(rest, span, isNote), sheet);
  return {
    tap(sheet, at, second) {
      const { cell, direction, offCentre } = sideAt(grid, at);
      if (cell < 0) return undefined;
      // Islands side by side leave no water to tap.
      if (spans.isIsland(cell)) return changed(sheet, offCentre > MIDDLE ? [spans.from(cell, direction)] : [], second);
      // Where two spans cross, a tap is for the one with a bridge, or else for the one that it lies along.
      const both = [direction, DIRECTIONS[(direction + 1) % 4]]
        .map((way) => spans.from(cell, way))
        .filter((span) => span >= 0);
      const isMeant = (span: number): boolean => marksOn(sheet, span).includes(YES) && !second;
      return changed(sheet, [both.find(isMeant) ?? both[0] ?? -1], second);
    },
    drag: (sheet, path, second) => changed(sheet, spansOn(spans, path), second),
    push: (sheet, at, direction, second) => changed(sheet, [spans.from(nearest(grid, at), direction)], second),
    type(sheet, { key, at }) {
      const near = DIRECTIONS.map((way) => spans.from(nearest(grid, at), way)).filter((span) => span >= 0);
      return key === ERASE ? pad.put(sheet, near.flatMap(namesOf), OPEN) : undefined;
    },
  };
}
