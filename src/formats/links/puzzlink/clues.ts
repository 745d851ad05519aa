// From what a link or a saved board of puzz.link holds to the keys of a puzzle file.

import { type Areas, areasWithin, partsAreas } from "../../../clues/areas.ts";
import { pairName } from "../../../clues/edge-clues.ts";
import { type Grid, SIDES } from "../../../grid/grid.ts";
import { writeTable } from "../../../notation/table.ts";
import type { PuzzleFile } from "../../write.ts";

export interface Clues {
  readonly tokens: readonly string[];
  readonly keys?: PuzzleFile;
  /** Clues that no key holds, each in words. */
  readonly strays?: readonly string[];
}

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

/** The rooms that borders make, and those borders that part none. */
export function roomsOf(grid: Grid, borders: readonly number[]): { rooms: Areas["all"]; keys: PuzzleFile } {
  const drawn = new Set(borders);
  const rooms = areasWithin(grid, (edge) => drawn.has(edge));
  const inside = borders.filter((edge) => !partsAreas(grid, rooms, edge));
  const regions = writeTable(grid, (cell) => rooms.indexAt[cell] + 1);
  return { rooms: rooms.all, keys: { regions, ...wallsKey(grid, inside) } };
}

/** `items` go along the top, the bottom, the left and the right. */
export function outsideClues(grid: Grid, items: readonly string[]): Omit<Clues, "tokens"> {
  const rest = [...items];
  const sides = SIDES.map((side) => [side, rest.splice(0, grid.placesOn(side))] as const);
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
