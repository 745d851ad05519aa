import { groupBy } from "../base/lists.ts";
import type { Random } from "../base/random.ts";
import { groupIndex } from "../grid/graph.ts";
import type { Grid } from "../grid/grid.ts";
import type { KeySetting } from "../puzzle/recipe.ts";

/** Connected sets of cells that come with the puzzle. */
export interface Areas {
  /** Each in reading order. */
  readonly all: readonly (readonly number[])[];
  /** By cell: the index of its area, or -1. */
  readonly indexAt: Int32Array;
}

export function areasFrom(grid: Grid, groups: readonly (readonly number[])[]): Areas {
  const all = groups.map((cells) => cells.toSorted((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
  return { all, indexAt: groupIndex(grid.size, all) };
}

const SMALLEST_BLOB = 2;

/** Random cells, each the loneliest of a few, so that no area is hemmed in from the start. */
function spreadOut(grid: Grid, count: number, random: Random): number[] {
  const chosen: number[] = [];
  const gapTo = (cell: number): number =>
    Math.min(
      grid.size,
      ...chosen.map(
        (other) => Math.abs(grid.row(cell) - grid.row(other)) + Math.abs(grid.column(cell) - grid.column(other)),
      ),
    );
  while (chosen.length < count) {
    const [cell] = [0, 1, 2, 3].map(() => random.pick(grid.points)).sort((a, b) => gapTo(b) - gapTo(a));
    if (gapTo(cell) > 0) chosen.push(cell);
  }
  return chosen;
}

const PACE_OF_A_STUNTED_BLOB = 0.04;

/**
 * Areas of any shape, which vary by handing a cell to a neighbour. They are of about one size, unless `stuntedAt`
 * gives a size at which most of them stop growing.
 */
export function blobs(countOf: (grid: Grid) => number, stuntedAt = (grid: Grid) => grid.size): KeySetting<Areas> {
  return {
    start({ grid }, random) {
      const count = Math.min(grid.size, Math.max(1, Math.round(countOf(grid))));
      const groups = spreadOut(grid, count, random).map((cell) => [cell]);
      const taken = new Set(groups.flat());
      while (taken.size < grid.size) {
        for (const [i, cells] of groups.entries()) {
          if (i % 4 > 0 && cells.length >= stuntedAt(grid) && !random.chance(PACE_OF_A_STUNTED_BLOB)) continue;
          const free = cells.flatMap((cell) => grid.neighbours(cell)).filter((cell) => !taken.has(cell));
          if (free.length === 0) continue;
          const cell = random.pick(free);
          cells.push(cell);
          taken.add(cell);
        }
      }
      return areasFrom(grid, groups);
    },
    vary({ all, indexAt }, { grid }, cell, random) {
      const takers = grid.neighbours(cell).filter((next) => indexAt[next] !== indexAt[cell]);
      const rest = all[indexAt[cell]].filter((other) => other !== cell);
      if (takers.length === 0 || rest.length < SMALLEST_BLOB) return undefined;
      if (grid.restrictedTo(rest).groups(() => true).length > 1) return undefined;
      const owners = indexAt.with(cell, indexAt[random.pick(takers)]);
      return areasFrom(grid, [...groupBy(grid.points, (point) => owners[point]).values()]);
    },
  };
}

function isRectangle(grid: Grid, cells: readonly number[]): boolean {
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  return span(cells.map((cell) => grid.row(cell))) * span(cells.map((cell) => grid.column(cell))) === cells.length;
}

const USUAL_ROOM = 6;
const LARGEST_ROOM = 12;

/** Lays rectangles over some cells, from the top left on, so that no long wall has to run through them all. */
function paved(grid: Grid, cells: readonly number[], random: Random): number[][] {
  const free = new Set(cells);
  const rooms: number[][] = [];
  for (const corner of cells.toSorted((a, b) => a - b)) {
    if (!free.has(corner)) continue;
    const fitting = [1, 2, 3, 4].flatMap((height) =>
      [1, 2, 3, 4]
        .map((width) =>
          Array.from({ length: height * width }, (_, i) => grid.offset(corner, Math.floor(i / width), i % width)),
        )
        .filter((room) => room.length <= LARGEST_ROOM && room.every((cell) => free.has(cell))),
    );
    const [room] = [0, 1, 2]
      .map(() => random.pick(fitting))
      .sort((a, b) => Math.abs(a.length - USUAL_ROOM) - Math.abs(b.length - USUAL_ROOM));
    for (const cell of room) free.delete(cell);
    rooms.push(room);
  }
  return rooms;
}

/** Rectangular areas. They vary by paving one, or two neighbours, afresh. */
export const rectangles: KeySetting<Areas> = {
  start: ({ grid }, random) => areasFrom(grid, paved(grid, grid.points, random)),
  vary({ all, indexAt }, { grid }, cell, random) {
    const redone = [...new Set([cell, random.pick([cell, ...grid.neighbours(cell)])].map((one) => all[indexAt[one]]))];
    const cells = redone.flat();
    const merges = redone.length > 1 && cells.length <= LARGEST_ROOM && isRectangle(grid, cells) && random.chance(0.5);
    return areasFrom(grid, [
      ...all.filter((room) => !redone.includes(room)),
      ...(merges ? [cells] : paved(grid, cells, random)),
    ]);
  },
};
