// The editor's tools for marks between places, and for cages.

import { windows } from "../../base/lists.ts";
import { type Areas, areasFrom } from "../../clues/area-layouts.ts";
import type { Pair } from "../../clues/edge-clues.ts";
import { middleOfPair, neighbouringPlaces, type PairKey, pairId, pairKeys } from "../../clues/pairs.ts";
import type { ClueKey } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { densely, ERASE, nearest, type Position, type Tool } from "./tool.ts";

/** How far from the middle between two places a tap still counts, in cells. */
const REACH = 0.35;

/** Puts a mark between two places, or takes it away. Digits go to the mark that was put down last. */
export function pairTool(key: PairKey, outside: boolean, numbered: boolean): Tool<Puzzle> {
  let latest = "";
  const pairNear = ({ grid }: Puzzle, { row, column }: Position): Pair | undefined =>
    neighbouringPlaces(grid, outside).find((cells) => {
      const [down, across] = middleOfPair(grid, cells);
      return Math.hypot(down / 2 - row, across / 2 - column) < REACH;
    });
  const toggled = (puzzle: Puzzle, cells: Pair | undefined): Puzzle => {
    if (!cells) return puzzle;
    latest = pairId(cells);
    const others = (own: PairKey) => puzzle.get(own).filter((pair) => pairId(pair.cells) !== latest);
    if (others(key).length < puzzle.get(key).length) return puzzle.with(key, others(key));
    const cleared = pairKeys(puzzle).reduce((rest, own) => rest.with(own, others(own)), puzzle);
    return cleared.with(key, [...others(key), { cells }]);
  };
  return {
    tap: (puzzle, at) => toggled(puzzle, pairNear(puzzle, at)),
    drag(start, path) {
      const places = [...densely(path)].map(({ row, column }) => [Math.floor(row), Math.floor(column)]);
      return windows(places, 2)
        .filter(([from, to]) => Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) === 1)
        .map(([from, to]) => pairNear(start, { row: (from[0] + to[0] + 1) / 2, column: (from[1] + to[1] + 1) / 2 }))
        .reduce(toggled, start);
    },
    type(puzzle, { key: pressed, continues }) {
      const pairs = puzzle.get(key);
      const index = pairs.findIndex(({ cells }) => pairId(cells) === latest);
      if (!numbered || index < 0 || !(pressed === ERASE || /^\d$/.test(pressed))) return undefined;
      const { cells, value = 0 } = pairs[index];
      const longer = (continues && value < 100 ? 10 * value : 0) + Number(pressed);
      return puzzle.with(key, pairs.with(index, pressed === ERASE ? { cells } : { cells, value: longer }));
    },
  };
}

/** A stroke adds its cells to the cage that it starts in, or makes a new one. Cages that `cover` leave no cell out. */
export function cageTool(key: ClueKey<Areas>, cover: boolean): Tool<Puzzle> {
  const regrouped = (puzzle: Puzzle, cells: readonly number[], label: number): Puzzle => {
    const { grid } = puzzle;
    const labels = puzzle.get(key).indexAt.slice();
    for (const cell of cells) labels[cell] = label;
    const groups = grid.groups(
      (cell) => labels[cell] >= 0,
      (edge) => labels[grid.edges[edge][0]] === labels[grid.edges[edge][1]],
    );
    return puzzle.with(key, areasFrom(grid, groups));
  };
  return {
    tap(puzzle, at) {
      const cell = nearest(puzzle.grid, at);
      const { all, indexAt } = puzzle.get(key);
      if (cell < 0) return undefined;
      return cover || indexAt[cell] < 0
        ? regrouped(puzzle, [cell], all.length)
        : regrouped(puzzle, all[indexAt[cell]], -1);
    },
    drag(puzzle, path) {
      const cells = [...densely(path)].map((at) => nearest(puzzle.grid, at)).filter((cell) => cell >= 0);
      const { all, indexAt } = puzzle.get(key);
      return regrouped(puzzle, cells, indexAt[cells[0]] >= 0 ? indexAt[cells[0]] : all.length);
    },
  };
}
