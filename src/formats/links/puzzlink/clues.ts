// From what a link or a saved board of puzz.link holds to the keys of a puzzle file.

import { type Areas, areasWithin, partsAreas } from "../../../clues/areas.ts";
import { pairName } from "../../../clues/edge-clues.ts";
import { type Grid, SIDES, type Side } from "../../../grid/grid.ts";
import { EAST, SOUTH } from "../../../grid/lattice.ts";
import { writeTable } from "../../../notation/table.ts";
import type { PuzzleFile } from "../../write.ts";

export interface Clues {
  readonly tokens: readonly string[];
  readonly keys?: PuzzleFile;
  /** Clues that no key holds, each in words. */
  readonly strays?: readonly string[];
  /** Why it is another puzzle than puzz.link makes of it. */
  readonly fault?: string;
}

export const TOP_AND_LEFT: readonly Side[] = ["top", "left"];

/** The edges between left-right neighbours, and those between up-down neighbours. */
export function edgeGroups(grid: Grid): number[][] {
  const isLevel = (edge: number): boolean => grid.row(grid.edges[edge][0]) === grid.row(grid.edges[edge][1]);
  const edges = [...grid.edges.keys()];
  return [edges.filter(isLevel), edges.filter((edge) => !isLevel(edge))];
}

export const edgeName = (grid: Grid, edge: number): string => pairName(grid, grid.edges[edge]);

export const wallsKey = (grid: Grid, edges: readonly number[]): PuzzleFile => ({
  walls: edges.map((edge) => edgeName(grid, edge)),
});

export const bordersBetween = (grid: Grid, labels: readonly string[]): number[] =>
  [...grid.edges.keys()].filter((edge) => labels[grid.edges[edge][0]] !== labels[grid.edges[edge][1]]);

/** The rooms that borders make, and those borders that part none. */
export function roomsOf(grid: Grid, borders: readonly number[]): { rooms: Areas["all"]; keys: PuzzleFile } {
  const drawn = new Set(borders);
  const rooms = areasWithin(grid, (edge) => drawn.has(edge));
  const inside = borders.filter((edge) => !partsAreas(grid, rooms, edge));
  const regions = writeTable(grid, (cell) => rooms.indexAt[cell] + 1);
  return { rooms: rooms.all, keys: { regions, ...wallsKey(grid, inside) } };
}

/** `items` go along one side after another. */
export function outsideClues(
  grid: Grid,
  items: readonly string[],
  order: readonly Side[] = SIDES,
): Omit<Clues, "tokens"> {
  const rest = [...items];
  const sides = order.map((side) => [side, rest.splice(0, grid.placesOn(side))] as const);
  return {
    keys: Object.fromEntries(sides.map(([side, own]) => [side, own.join(" ").replaceAll("?", ".")])),
    strays: sides.flatMap(([side, own]) => own.flatMap((item, i) => (item === "?" ? `the ? at ${side}:${i + 1}` : []))),
  };
}

/** `items` go with the edges of `edgeGroups`. An unknown difference says nothing. */
export function signClues(grid: Grid, items: readonly string[]): Clues {
  const edges = edgeGroups(grid).flat();
  const less = edges.flatMap((edge, i) => {
    const [first, second] = grid.edges[edge].map((cell) => grid.name(cell));
    return items[i] === "<" ? `${first}<${second}` : items[i] === ">" ? `${second}<${first}` : [];
  });
  const differences = edges.flatMap((edge, i) => (/^\d/.test(items[i]) ? `${edgeName(grid, edge)}=${items[i]}` : []));
  return { tokens: grid.points.map(() => "."), keys: { less, differences } };
}

export const mostRuns = (length: number): number => Math.ceil(length / 2);

/** `lists` are those of the columns and then of the rows, each in reading order and with gaps. */
export function listClues(grid: Grid, lists: readonly (readonly string[])[]): Clues {
  const tokens = lists.map((list) => list.filter((item) => item !== "." && item !== "0").join("/") || "0");
  return {
    tokens: grid.points.map(() => "."),
    keys: { top: tokens.slice(0, grid.width).join(" "), left: tokens.slice(grid.width).join(" ") },
  };
}

/** Down and across, each empty if it is not given. */
export const sumsIn = (token: string): string[] => (token.includes("\\") ? token.split("\\") : ["", ""]);

/** puzz.link neither shows nor checks a sum of 0, or one that has no run. */
export function sumClues(grid: Grid, tokens: readonly string[]): Clues {
  const shown = (token: string, cell: number): string[] =>
    sumsIn(token).map((sum, i) => (Number(sum) > 0 && tokens[grid.step(cell, i ? EAST : SOUTH)] === "." ? sum : ""));
  return {
    tokens: tokens.map((token, cell) => (token === "." ? "." : shown(token, cell).join("\\").replace(/^\\$/, "#"))),
  };
}

/** At any other size puzz.link cuts the grid into squares that are too small. */
export const hasUsualBoxes = ({ width }: Grid): boolean => width === 6 || Number.isInteger(Math.sqrt(width));

export const sudokuClues = (grid: Grid, tokens: readonly string[]): Clues => ({
  tokens,
  fault: hasUsualBoxes(grid)
    ? undefined
    : `puzz.link's boxes in a grid ${grid.width} cells wide are not those of a Sudoku, which it would be read with.`,
});
