import { groupBy, range } from "../base/lists.ts";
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

/** Which rectangles to lay: how long a side may be, and how far one is from what is wanted. */
export interface Paving {
  readonly longest: number;
  misfit(height: number, width: number): number;
}

const ROOMS: Paving = { longest: 4, misfit: (height, width) => Math.abs(height * width - USUAL_ROOM) };

/** Lays rectangles over some cells, from the top left on, so that no long wall has to run through them all. */
export function paved(grid: Grid, cells: readonly number[], random: Random, { longest, misfit } = ROOMS): number[][] {
  const sides = range(longest).map((i) => i + 1);
  const free = new Set(cells);
  const rooms: number[][] = [];
  for (const corner of cells.toSorted((a, b) => a - b)) {
    if (!free.has(corner)) continue;
    const fitting = sides.flatMap((height) =>
      sides
        .map((width) => ({
          room: Array.from({ length: height * width }, (_, i) => grid.offset(corner, Math.floor(i / width), i % width)),
          miss: misfit(height, width),
        }))
        .filter(({ room }) => room.length <= 3 * longest && room.every((cell) => free.has(cell))),
    );
    const [{ room }] = [0, 1, 2].map(() => random.pick(fitting)).sort((a, b) => a.miss - b.miss);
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

const SWAPS_FOR_A_CELL = 30;

/** As many areas as rows, each with as many cells as a row, and of any shape. */
export function jigsaw(grid: Grid, random: Random): Areas {
  let owners = grid.points.map((cell) => grid.row(cell));
  const isBeside = (cell: number, owner: number): boolean =>
    grid.neighbours(cell).some((next) => owners[next] === owner);
  const bordersOf = (some: readonly number[]): number => grid.edges.filter(([a, b]) => some[a] !== some[b]).length;
  for (let left = SWAPS_FOR_A_CELL * grid.size; left > 0; left--) {
    const [given, beside] = random.shuffled(random.pick(grid.edges));
    const [giver, taker] = [owners[given], owners[beside]];
    if (giver === taker) continue;
    const taken = random.pick(grid.points.filter((cell) => owners[cell] === taker && isBeside(cell, giver)));
    const swapped = owners.with(given, taker).with(taken, giver);
    // Shorter borders make for plump areas.
    if (bordersOf(swapped) > bordersOf(owners) + random.pick([0, 0, 0, 2, 4])) continue;
    if ([giver, taker].every((owner) => grid.groups((cell) => swapped[cell] === owner).length === 1)) owners = swapped;
  }
  return areasFrom(grid, [...groupBy(grid.points, (cell) => owners[cell]).values()]);
}
