// How the bodies of puzz.link are laid out, where clues stand outside the grid.
import { range } from "../../../base/lists.ts";
import { type OutsidePlace, outside, tokenAt } from "../../../clues/outside.ts";
import { type Grid, SIDES, type Side } from "../../../grid/grid.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { listClues, mostRuns, outsideClues, sumClues, sumsIn, TOP_AND_LEFT } from "./clues.ts";
import { readSum, splitCells, writeSum } from "./codes.ts";
import { inCells, type Layout } from "./layouts.ts";
import { type Body, empties, numbers, readItems, writeItems } from "./sections.ts";

const outsideNumbers = numbers("?", 255);

const placesOf = (puzzle: Puzzle, sides: readonly Side[]): OutsidePlace[] =>
  puzzle.get(outside).filter(({ side }) => sides.includes(side));

/** One number for each place on these sides, and then the cells. */
const withOutside = (sides: readonly Side[], cells: Layout): Layout => ({
  holds: cells.holds,
  read(body, grid, flags) {
    const count = sides.reduce((sum, side) => sum + grid.placesOn(side), 0);
    const clues = outsideClues(grid, readItems(body, count, outsideNumbers), sides);
    return { ...cells.read(body, grid, flags), ...clues };
  },
  write(puzzle, refuse) {
    const clues = placesOf(puzzle, sides).map((place) => {
      const token = tokenAt(place) ?? ".";
      return token === "." || outsideNumbers.write(token) ? token : refuse(`the ${token} ${place.where}`);
    });
    return writeItems(clues, outsideNumbers) + cells.write(puzzle, refuse);
  },
});

/** The section is left out where no number is given. */
const givens: Layout = {
  ...inCells(numbers()),
  read: (body, grid) => ({
    tokens: /^[\da-z.+-]/.test(body.rest) ? readItems(body, grid.size, numbers()) : empties(grid.size),
  }),
  write: ({ tokens }) => (tokens.some((token) => token !== ".") ? writeItems(tokens, numbers()) : ""),
};

const LONGEST_STRETCH = 18;

/** A digit of base 36 covers up to 18 cells: below 18 a tree and empty cells, and from there on empty cells alone. */
const trees: Layout = {
  holds: (token) => token === "t",
  read: (body, grid) => ({
    tokens: body.items(grid.size, () => {
      const value = Number.parseInt(body.take(/[\da-z]/) ?? "", 36);
      if (Number.isNaN(value)) return undefined;
      return [value < LONGEST_STRETCH ? "t" : ".", ...empties(value % LONGEST_STRETCH)];
    }),
  }),
  write: ({ tokens }) =>
    tokens
      .join("")
      .replace(/.\.{0,17}/g, (cells) => (cells.length - 1 + (cells[0] === "t" ? 0 : LONGEST_STRETCH)).toString(36)),
};

export const givensAmidNumbers = withOutside(SIDES, givens);
export const givensBelowNumbers = withOutside(TOP_AND_LEFT, givens);
export const treesBelowNumbers = withOutside(TOP_AND_LEFT, trees);

/** Each line has room for as many runs as it could hold, nearest first. A line without numbers has no shaded cell. */
export const asLists: Layout = {
  holds: () => false,
  read(body, grid) {
    const lengths = [...grid.columns, ...grid.rows].map(({ length }) => mostRuns(length));
    const count = lengths.reduce((sum, length) => sum + length, 0);
    const items = readItems(body, count, outsideNumbers);
    return listClues(
      grid,
      lengths.map((length) => items.splice(0, length).reverse()),
    );
  },
  write(puzzle, refuse) {
    const items = placesOf(puzzle, TOP_AND_LEFT).flatMap((place) => {
      const token = tokenAt(place) ?? refuse(`a line without a clue, as ${place.where}`);
      const [runs, room] = [token === "0" ? [] : token.split("/").reverse(), mostRuns(place.cells.length)];
      if (runs.length > room || !runs.every((run) => Number(run) > 0 && outsideNumbers.write(run)))
        refuse(`the ${token} ${place.where}`);
      return range(room).map((i) => runs[i] ?? ".");
    });
    return writeItems(items, outsideNumbers);
  },
};

const innerCells = (grid: Grid): number[] => grid.rows.slice(1).flatMap((row) => row.slice(1));

/** The cells of the first row and column that head a run, with the part of their clue that tells its sum. */
const headsOf = (grid: Grid, tokens: readonly string[]): [cell: number, part: 0 | 1][] => [
  ...grid.rows[0].slice(1).flatMap((cell): [number, 0][] => (tokens[cell + grid.width] === "." ? [[cell, 0]] : [])),
  ...grid.columns[0].slice(1).flatMap((cell): [number, 1][] => (tokens[cell + 1] === "." ? [[cell, 1]] : [])),
];

function readSums(body: Body, grid: Grid): string[] {
  const tokens = grid.points.map(() => "#");
  const inner = innerCells(grid);
  for (const [i, token] of readItems(body, inner.length, splitCells).entries()) tokens[inner[i]] = token;
  const heads = headsOf(grid, tokens);
  const sums = body.items(heads.length, () => {
    const sum = readSum(body);
    return sum === undefined ? undefined : [sum];
  });
  for (const [i, [cell, part]] of heads.entries())
    tokens[cell] = ["", ""].with(part, sums[i].replace(".", "")).join("\\");
  return tokens;
}

/** Kakuro's first row and column lie outside puzz.link's grid, and their sums come last. */
export const asSums: Layout = {
  holds: (token) => splitCells.write(token) !== undefined,
  read: (body, grid) => sumClues(grid, readSums(body, grid)),
  write({ grid, tokens }, refuse) {
    if (Math.min(grid.height, grid.width) < 2) refuse("a Kakuro of one row or column");
    const open = [...grid.rows[0], ...grid.columns[0]].find((cell) => tokens[cell] === ".");
    if (open !== undefined) refuse(`the open cell ${grid.name(open)} in the first row or column`);
    const kept = sumClues(grid, tokens).tokens;
    const lost = grid.points.find((cell) => sumsIn(kept[cell]).join() !== sumsIn(tokens[cell]).join());
    if (lost !== undefined) refuse(`the ${tokens[lost]} at ${grid.name(lost)}, which no run fits`);
    const sums = headsOf(grid, tokens).map(([cell, part]) => writeSum(sumsIn(tokens[cell])[part]));
    return (
      writeItems(
        innerCells(grid).map((cell) => tokens[cell]),
        splitCells,
      ) + sums.join("")
    );
  },
};
