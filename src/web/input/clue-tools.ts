import { windows } from "../../base/lists.ts";
import { type Areas, areasFrom } from "../../clues/area-layouts.ts";
import { type Difference, walledEdges, withWalls } from "../../clues/edge-clues.ts";
import { holding, type OutsidePlace, tokenAt } from "../../clues/outside.ts";
import type { Grid, Side } from "../../grid/grid.ts";
import type { Segment } from "../../grid/place.ts";
import { followsCompass, stepsIn, vectorOf } from "../../grid/plane.ts";
import type { ClueKey, TokenKind } from "../../puzzle/genre.ts";
import { markableLines } from "../../puzzle/key-lines.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { bordersOn, type Draft, redrawn, withBorders } from "../set/draft.ts";
import { straightTrail } from "./line-tools.ts";
import { cellsOn, densely, MIDDLE, nearest, type Position, sideAt, startsInCell, type Tool, trailOf } from "./tool.ts";
import { typist } from "./typing.ts";

// A tool for each kind of key. A key's `editing` vouches for the type of its value.

/** The edge of the grid that a tap is nearest to, or -1. */
function edgeTapped(grid: Grid, at: Position): number {
  const { cell, direction, offCentre } = sideAt(grid, at);
  return cell < 0 || offCentre <= MIDDLE ? -1 : grid.edgeFrom(cell, direction);
}

/** A tool for borders. The first of a stroke settles whether it draws or erases. */
function borderTool(
  drawn: (draft: Draft) => Iterable<number>,
  redraw: (draft: Draft, edges: Set<number>) => Draft,
): Tool<Draft> {
  const toggle = (draft: Draft, edges: readonly number[]): Draft => {
    const borders = new Set(drawn(draft));
    const inner = edges.filter((edge) => edge >= 0);
    const erasing = borders.has(inner[0]);
    for (const edge of inner) erasing ? borders.delete(edge) : borders.add(edge);
    return inner.length > 0 ? redraw(draft, borders) : draft;
  };
  return {
    tap: (draft, at) => toggle(draft, [edgeTapped(draft.puzzle.grid, at)]),
    drag(draft, path) {
      const { grid } = draft.puzzle;
      const edgeAcross = new Map([...grid.edges.keys()].map((edge) => [grid.sideAcross(edge), edge]));
      return toggle(
        draft,
        windows(trailOf(grid.dots, path), 2).map(([from, to]) => edgeAcross.get(grid.dots.edgeBetween(from, to)) ?? -1),
      );
    },
  };
}

export const areaTool: Tool<Draft> = borderTool(bordersOn, (draft, borders) =>
  withBorders(redrawn(draft, draft.puzzle), borders),
);

/** A stroke from the middle of a cell stretches its area over other cells. One that stays within it cuts a new area out. */
export function areaBrush(key: ClueKey<Areas>): Tool<Draft> {
  return {
    drag(draft, path) {
      const { grid } = draft.puzzle;
      const cells = cellsOn(grid, path);
      if (!startsInCell(grid, path) || cells.length === 0) return undefined;
      const { all, indexAt } = draft.puzzle.get(key);
      const own = all[indexAt[cells[0]]];
      const area = new Set(cells.every((cell) => own.includes(cell)) ? cells : [...own, ...cells]);
      const borders = new Set(bordersOn(draft));
      for (const edge of cells.flatMap((cell) => grid.edgesAt(cell))) {
        if (grid.edges[edge].every((cell) => area.has(cell))) borders.delete(edge);
        else borders.add(edge);
      }
      return withBorders(redrawn(draft, draft.puzzle), borders);
    },
  };
}

export const wallTool: Tool<Draft> = borderTool(
  ({ puzzle }) => walledEdges(puzzle),
  (draft, edges) => redrawn(draft, withWalls(draft.puzzle, edges)),
);

/** Each tap on an edge, or stroke across it, makes its difference one larger, until there is none. */
export function differenceTool(key: ClueKey<readonly Difference[]>): Tool<Puzzle> {
  const raised = (puzzle: Puzzle, edge: number): Puzzle => {
    const { grid } = puzzle;
    if (edge < 0) return puzzle;
    const edgeOf = ({ cells }: Difference): number => grid.edgeBetween(...cells);
    const value = (puzzle.get(key).find((own) => edgeOf(own) === edge)?.value ?? 0) + 1;
    const others = puzzle.get(key).filter((own) => edgeOf(own) !== edge);
    const all = value < grid.width ? [...others, { cells: grid.edges[edge], value }] : others;
    return puzzle.with(
      key,
      all.toSorted((a, b) => edgeOf(a) - edgeOf(b)),
    );
  };
  return {
    tap: (puzzle, at) => raised(puzzle, edgeTapped(puzzle.grid, at)),
    drag: (start, path) =>
      windows(trailOf(start.grid, path), 2).reduce(
        (puzzle, [from, to]) => raised(puzzle, start.grid.edgeBetween(from, to)),
        start,
      ),
  };
}

/** Where a position lies beside the grid, if it does. */
export function besideGrid({ height, width }: Grid, { row, column }: Position): { side?: Side; index: number } {
  const side: Side | undefined =
    row < 0 ? "top" : row > height ? "bottom" : column < 0 ? "left" : column > width ? "right" : undefined;
  return { side, index: Math.floor(side === "top" || side === "bottom" ? column : row) };
}

export function outsideTool(key: ClueKey<readonly OutsidePlace[]>, kinds: readonly TokenKind[]): Tool<Puzzle> {
  const placeAt = (puzzle: Puzzle, at: Position): OutsidePlace | undefined => {
    const { side, index } = besideGrid(puzzle.grid, at);
    return puzzle.get(key).find((each) => each.side === side && each.index === index);
  };
  const withToken = (puzzle: Puzzle, place: OutsidePlace, token: string): Puzzle =>
    (tokenAt(place) ?? ".") === token
      ? puzzle
      : puzzle.with(
          key,
          puzzle.get(key).with(puzzle.get(key).indexOf(place), holding(place, token === "." ? undefined : token)),
        );
  // The sum of a line may have three digits.
  const typed = typist(kinds, 3);
  return {
    tap(puzzle, at, second) {
      const place = placeAt(puzzle, at);
      return second && place ? withToken(puzzle, place, ".") : undefined;
    },
    type(puzzle, press) {
      const place = placeAt(puzzle, press.at);
      const token = place && typed(tokenAt(place) ?? ".", press);
      return place && token ? withToken(puzzle, place, token) : undefined;
    },
  };
}

export function signTool(key: ClueKey<readonly (readonly number[])[]>): Tool<Puzzle> {
  const rest = (puzzle: Puzzle, cells: readonly number[]): (readonly number[])[] =>
    puzzle.get(key).filter((pair) => !pair.every((cell) => cells.includes(cell)));
  const has = (puzzle: Puzzle, pair: readonly number[]): boolean =>
    puzzle.get(key).some((other) => other.join() === pair.join());
  return {
    tap(puzzle, at) {
      const pair = puzzle.grid.edges[edgeTapped(puzzle.grid, at)];
      if (!pair) return undefined;
      const next = has(puzzle, pair) ? [pair.toReversed()] : has(puzzle, pair.toReversed()) ? [] : [pair];
      return puzzle.with(key, [...rest(puzzle, pair), ...next]);
    },
    drag: (start, path) =>
      windows(trailOf(start.grid, path), 2)
        .filter(([larger, smaller]) => start.grid.edgeBetween(larger, smaller) >= 0)
        .reduce(
          (puzzle, cells) =>
            puzzle.with(key, [
              ...rest(puzzle, cells),
              ...(has(puzzle, cells.toReversed()) ? [] : [cells.toReversed()]),
            ]),
          start,
        ),
  };
}

/** Pieces grow a cell at a time. One that is not whole yet lives in `growing`, since a file could not hold it. */
export function pieceTool(key: ClueKey<Areas>, size: number): Tool<Draft> {
  const marked = (draft: Draft, cells: readonly number[]): Draft => {
    const { puzzle } = draft;
    const { grid } = puzzle;
    const joined = [...new Set([...(draft.growing ?? []), ...cells])];
    const growing = (grid.restrictedTo(joined).groups(() => true).length === 1 ? joined : [...new Set(cells)]).slice(
      0,
      size,
    );
    if (growing.length < size || grid.restrictedTo(growing).groups(() => true).length > 1) return { ...draft, growing };
    const others = puzzle.get(key).all.filter((piece) => !piece.some((cell) => growing.includes(cell)));
    return { ...redrawn(draft, puzzle.with(key, areasFrom(grid, [...others, growing]))), growing: undefined };
  };
  return {
    tap(draft, at) {
      const { puzzle, growing = [] } = draft;
      const cell = nearest(puzzle.grid, at);
      const { all, indexAt } = puzzle.get(key);
      if (cell < 0) return undefined;
      if (growing.includes(cell)) return { ...draft, growing: undefined };
      return indexAt[cell] < 0
        ? marked(draft, [cell])
        : redrawn(draft, puzzle.with(key, areasFrom(puzzle.grid, all.toSpliced(indexAt[cell], 1))));
    },
    // A T can only be drawn by going back, so here that takes nothing back.
    drag: (draft, path) =>
      marked(
        draft,
        windows([...densely(path)], 2).flatMap((step) => trailOf(draft.puzzle.grid, step)),
      ),
  };
}

/** A stroke from the end of a line makes it longer. Any other begins a line at its bulb. */
export function bulbLineTool(key: ClueKey<readonly (readonly number[])[]>): Tool<Puzzle> {
  return {
    tap(puzzle, at) {
      const index = puzzle.get(key).findLastIndex((cells) => cells.includes(nearest(puzzle.grid, at)));
      return index < 0 ? undefined : puzzle.with(key, puzzle.get(key).toSpliced(index, 1));
    },
    drag(puzzle, path) {
      const { grid } = puzzle;
      const trail = trailOf(grid, path, true);
      const gap = trail.findIndex((cell, i) => i > 0 && !grid.touching(trail[i - 1]).includes(cell));
      const cells = gap < 0 ? trail : trail.slice(0, gap);
      const lines = puzzle.get(key);
      const index = lines.findIndex((line) => line.at(-1) === cells[0]);
      if (cells.length < 2) return puzzle;
      return puzzle.with(key, index < 0 ? [...lines, cells] : lines.with(index, [...lines[index], ...cells.slice(1)]));
    },
  };
}

export function segmentTool(key: ClueKey<readonly Segment[]>): Tool<Puzzle> {
  return {
    drag(puzzle, path) {
      const { dots } = puzzle.grid;
      const stepsOf = (from: number, to: number): string[] => {
        const stride = Math.abs(to - from) / stepsIn(dots, from, to);
        return Array.from({ length: stepsIn(dots, from, to) }, (_, i) =>
          [i, i + 1].map((j) => Math.min(from, to) + j * stride).join(),
        );
      };
      const trail = straightTrail(puzzle.grid, path);
      if (trail.length === 0 || !followsCompass(vectorOf(dots, trail[0], trail[1]))) return puzzle;
      const drawn = stepsOf(trail[0], trail[trail.length - 1]);
      const before = puzzle.get(key).flatMap(({ from, to }) => stepsOf(from, to));
      const after = drawn.every((step) => before.includes(step))
        ? before.filter((step) => !drawn.includes(step))
        : [...before, ...drawn];
      return puzzle.with(
        key,
        [...new Set(after)].map(
          (step): Segment => ({ on: "dots", from: Number(step.split(",")[0]), to: Number(step.split(",")[1]) }),
        ),
      );
    },
  };
}

/** Marks the line whose arrow would stand nearest, above the grid or to its left. */
export function keyLineTool(panel: string | undefined): Tool<Draft> {
  return {
    tap(draft, { row, column }) {
      const { puzzle } = draft;
      const side = row < column ? "top" : "left";
      const line = markableLines(puzzle).find(({ layer, ...place }) => {
        const index = Math.round((side === "top" ? column : row) - (layer.key?.along === "cells" ? 0.5 : 0));
        return (!panel || layer.name === panel) && place.side === side && place.index === index;
      });
      if (!line) return undefined;
      const marked = puzzle.attached.key ?? [];
      const others = marked.filter(({ name }) => name !== line.name);
      return { ...draft, puzzle: puzzle.attach({ key: others.length < marked.length ? others : [...marked, line] }) };
    },
  };
}

/** A tool for one kind of state as a tool for another, which holds it. */
export function lifted<Inner, Outer>(
  tool: Tool<Inner>,
  get: (outer: Outer) => Inner,
  set: (outer: Outer, inner: Inner) => Outer,
): Tool<Outer> {
  const lift =
    <Rest extends unknown[]>(method?: (inner: Inner, ...rest: Rest) => Inner | undefined) =>
    (outer: Outer, ...rest: Rest): Outer | undefined => {
      const before = get(outer);
      const after = method?.(before, ...rest);
      return after === undefined ? undefined : after === before ? outer : set(outer, after);
    };
  return { tap: lift(tool.tap), drag: lift(tool.drag), push: lift(tool.push), type: lift(tool.type) };
}
