import type { Budget } from "../base/budget.ts";
import type { Grid } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import type { ClueKey } from "./genre.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Clue, Spot } from "./recipe.ts";

export const spotOfCell = (grid: Grid, cell: number): Spot => [2 * grid.row(cell) + 1, 2 * grid.column(cell) + 1];

/** The middle of a place's cells, dots and edges. */
export function spotOf(grid: Grid, { cells = [], dots = [], edges = [] }: Place): Spot {
  const ofDot = (dot: number): Spot => [2 * grid.dots.row(dot), 2 * grid.dots.column(dot)];
  const ofCell = (cell: number): Spot => spotOfCell(grid, cell);
  const ends = edges.flatMap(({ on, from, to }) => [from, to].map(on === "cells" ? ofCell : ofDot));
  const spots = [...cells.map(ofCell), ...dots.map(ofDot), ...ends];
  const mean = (axis: number): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / Math.max(1, spots.length);
  return [mean(0), mean(1)];
}

export const gapBetween = (a: Spot, b: Spot): number => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) / 2;

/** The cells within reach of a spot. */
export const cellsNear = (grid: Grid, spot: Spot, reach: number, among: readonly number[] = grid.points): number[] =>
  among.filter((cell) => gapBetween(spotOfCell(grid, cell), spot) <= reach);

/** A token in a cell, which stands in for `under` there. */
export function cellClue(grid: Grid, cell: number, token: string, under = "."): Clue {
  return {
    name: `the ${token} at ${grid.name(cell)}`,
    token,
    at: { cells: [cell] },
    spot: spotOfCell(grid, cell),
    addTo: (puzzle) => puzzle.withToken(cell, token),
    removeFrom: (puzzle) => puzzle.withToken(cell, under),
  };
}

/** A clue of one key as a clue of the whole puzzle. */
export function keyClue<Value>(key: ClueKey<Value>, clue: Clue<Value>): Clue {
  return {
    ...clue,
    addTo(puzzle) {
      const value = clue.addTo(puzzle.get(key));
      return value === undefined ? undefined : puzzle.with(key, value);
    },
    removeFrom: (puzzle) => puzzle.with(key, clue.removeFrom(puzzle.get(key))),
  };
}

/** One item of a list. `clashes` tells the items that cannot stand beside it. */
export function itemClue<Item>(
  grid: Grid,
  item: Item,
  name: string,
  at: Place,
  clashes: (other: Item) => boolean,
): Clue<readonly Item[]> {
  return {
    name,
    at,
    spot: spotOf(grid, at),
    addTo: (items) => (items.some(clashes) ? undefined : [...items, item]),
    removeFrom: (items) => items.filter((other) => JSON.stringify(other) !== JSON.stringify(item)),
  };
}

export function keyClues(puzzle: Puzzle): Clue[] {
  return (puzzle.genre.keys ?? []).flatMap((key) =>
    (key.setting?.clues?.(puzzle.get(key), puzzle) ?? []).map((clue) => keyClue(key, clue)),
  );
}

/** Every clue that could be taken out. Areas and settings are none. */
export function cluesOf(puzzle: Puzzle): Clue[] {
  const { grid, tokens } = puzzle;
  return [...tokens.flatMap((token, cell) => (token === "." ? [] : cellClue(grid, cell, token))), ...keyClues(puzzle)];
}

/** Each clue costs a copy of the puzzle, so a long list should come with a `budget`. */
export function withoutClues(puzzle: Puzzle, clues: readonly Clue[], budget?: Budget): Puzzle {
  return clues.reduce((rest, clue) => {
    budget?.check();
    return clue.removeFrom(rest);
  }, puzzle);
}
