import { pairs, range, windows } from "../../base/lists.ts";
import { boxesOf } from "../../grid/boxes.ts";
import { type Grid, SIDES } from "../../grid/grid.ts";
import { DIRECTIONS, type Direction, opposite } from "../../grid/lattice.ts";
import { cellsAtSides, edgesAcross, pairsOf, perGrid, perGridAndLength, sidesAcross, sidesOf } from "../grid-tables.ts";
import { constant } from "../term.ts";
import { builtWord, few, lookupWord, oneLine, phraseWord, upTo, type Word } from "./word.ts";

type Cells = readonly number[];

const orMissing = (index: number): number | undefined => (index < 0 ? undefined : index);
const inGrid = (cells: Cells): number[] => cells.filter((cell) => cell >= 0);

const outsideSpots = perGrid((grid) =>
  SIDES.flatMap((side) => range(grid.placesOn(side)).map((index) => ({ side, index }))),
);

function leaps(grid: Grid, cell: number, steps: readonly (readonly number[])[]): number[] {
  return inGrid(steps.map(([rows, columns]) => grid.offset(cell, rows, columns)));
}

const DIAGONALS = [-1, 1].flatMap((rows) => [-1, 1].map((columns) => [rows, columns]));
/** By direction. */
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const KNIGHT = DIAGONALS.flatMap(([rows, columns]) => [
  [rows, 2 * columns],
  [2 * rows, columns],
]);
const RING = [-1, -1, 0, 1, 1, 1, 0, -1].map((rows, i, all) => [rows, all[(i + 2) % 8]]);

/** Clockwise. At the rim it starts after the gap, so that its cells follow each other. */
function ringOf(grid: Grid, cell: number): number[] {
  const all = RING.map(([rows, columns]) => grid.offset(cell, rows, columns));
  const start = all.indexOf(-1) + 1;
  return inGrid([...all.slice(start), ...all.slice(0, start)]);
}

function blocksOf(grid: Grid, height: number, width: number): number[][] {
  if (height < 1 || width < 1) return [];
  return grid.points
    .filter((cell) => grid.offset(cell, height - 1, width - 1) >= 0)
    .map((cell) => range(height * width).map((i) => grid.offset(cell, Math.floor(i / width), i % width)));
}

const smallBlocks = perGrid((grid) => blocksOf(grid, 2, 2));

export const NEARBY: Readonly<Record<string, (grid: Grid, cell: number) => Cells>> = {
  adjacent: (grid, cell) => grid.neighbours(cell),
  touching: (grid, cell) => grid.touching(cell),
  diagonal: (grid, cell) => leaps(grid, cell, DIAGONALS),
};

/** Every two of some sets that meet in one of the `NEARBY` ways. */
function meeting(grid: Grid, sets: readonly Cells[], nearby: (typeof NEARBY)[string]): Cells[][] {
  const holders = grid.points.map((): number[] => []);
  for (const [i, cells] of sets.entries()) for (const cell of cells) holders[cell]?.push(i);
  return sets.flatMap((cells, i) => {
    const others = cells
      .flatMap((cell) => (cell < grid.size ? nearby(grid, cell) : []))
      .flatMap((cell) => holders[cell]);
    return [...new Set(others)].filter((other) => other > i).map((other) => [cells, sets[other]]);
  });
}

const contactWords = Object.entries(NEARBY).flatMap(([contact, nearby]) => {
  const cellPairs = perGrid((grid) => pairsOf(grid, (cell) => nearby(grid, cell)));
  return [
    lookupWord(`${contact}-cells`, "cell[][]", undefined, ({ grid }) => cellPairs(grid)),
    lookupWord(
      `${contact}-sets(cell[][])`,
      "cell[][][]",
      undefined,
      ({ grid }, sets: Cells[]) => meeting(grid, sets, nearby),
      {
        bound: (_, [count, ...set]) => [Math.min(count, 8) * count, 2, ...set],
      },
    ),
  ];
});

const straightLines = ({ rows, columns }: Grid): Cells[] => [...rows, ...columns];
const windowsOf = <Item>(items: readonly Item[], length: number): Item[][] =>
  length < 1 ? [] : windows(items, length);
const cellsInLine = perGridAndLength((grid, length) => straightLines(grid).flatMap((line) => windowsOf(line, length)));
const cellsAtDot = (grid: Grid, dot: number): number[] =>
  inGrid(
    DIAGONALS.map(([rows, columns]) =>
      grid.at(grid.dots.row(dot) + (rows >> 1), grid.dots.column(dot) + (columns >> 1)),
    ),
  );

/** A list of one window for each cell and direction. */
export const windowBound: Parameters<typeof lookupWord>[4] = {
  bound: ({ grid }, [length]) => [2 * grid.dots.size, Math.min(length, grid.dots.size), 0],
};

export const PLACE_WORDS: readonly Word[] = [
  lookupWord("grid", "cell[]", "all cells", ({ grid }) => grid.points),
  lookupWord("rows", "cell[][]", "all rows", ({ grid }) => grid.rows),
  lookupWord("columns", "cell[][]", "all columns", ({ grid }) => grid.columns),
  lookupWord("diagonals", "cell[][]", "the two long diagonals, from the top corners", ({ grid }) =>
    [0, grid.width - 1].map((start) =>
      inGrid(range(grid.height).map((row) => grid.at(row, start ? start - row : row))),
    ),
  ),
  lookupWord(
    "boxes",
    "cell[][]",
    "Sudoku's boxes: the squarest blocks with as many cells as a row, wider than tall",
    ({ grid }) => boxesOf(grid),
  ),
  lookupWord("edges", "edge[]", "all sides of cells, those on the rim too", ({ grid }) =>
    range(grid.dots.edges.length),
  ),
  lookupWord("dots", "dot[]", "all corners of cells", ({ grid }) => grid.dots.points),
  lookupWord("outside", "cell[]", "the places outside the grid, one at each end of each row and column", ({ grid }) =>
    outsideSpots(grid).map((_, i) => grid.size + i),
  ),
  lookupWord(
    "blocks(number, number)",
    "cell[][]",
    "all blocks of that size, lying either way",
    ({ grid }, a: number, b: number) =>
      a === 2 && b === 2 ? smallBlocks(grid) : [...blocksOf(grid, a, b), ...(a === b ? [] : blocksOf(grid, b, a))],
    { bound: ({ grid }, [a], [b]) => [2 * grid.size, Math.min(a * b, grid.size), 0] },
  ),
  lookupWord(
    "cells-in-line(number)",
    "cell[][]",
    "every so many cells that follow each other in a row or column",
    ({ grid }, length: number) => cellsInLine(grid, length),
    windowBound,
  ),
  lookupWord(
    "all-cell-pairs",
    "cell[][]",
    undefined,
    ({ grid }) => [...pairs(grid.points)],
    upTo(({ grid }) => [grid.size ** 2 / 2, 2]),
  ),
  ...contactWords,

  lookupWord(
    "row(cell)",
    "cell[]",
    "its row, from the left",
    ({ grid }, cell: number) => grid.rows[grid.row(cell)],
    oneLine,
  ),
  lookupWord(
    "column(cell)",
    "cell[]",
    "its column, from the top",
    ({ grid }, cell: number) => grid.columns[grid.column(cell)],
    oneLine,
  ),
  lookupWord(
    "line(cell)",
    "cell[]",
    "for a place outside: the row or column that it faces, nearest cell first",
    ({ grid }, place: number) => {
      const spot = outsideSpots(grid)[place - grid.size];
      return spot && grid.lineFrom(spot.side, spot.index);
    },
    { ...oneLine, outside: true },
  ),
  lookupWord(
    "neighbours(cell)",
    "cell[]",
    "the up to four cells that share a side with it",
    ({ grid }, cell: number) => grid.neighbours(cell),
    few(4),
  ),
  phraseWord(
    "neighbours(cell[])",
    "the other cells that share a side with one of these",
    "once(join(neighbours in a)) where not among(here, a)",
  ),
  lookupWord(
    "touching(cell)",
    "cell[]",
    "the up to eight cells that share a side or a corner with it",
    ({ grid }, cell: number) => grid.touching(cell),
    few(8),
  ),
  phraseWord(
    "touching(cell[])",
    "the other cells that touch one of these",
    "once(join(touching in a)) where not among(here, a)",
  ),
  lookupWord(
    "diagonal(cell)",
    "cell[]",
    "the up to four cells that share only a corner with it",
    ({ grid }, cell: number) => leaps(grid, cell, DIAGONALS),
    few(4),
  ),
  lookupWord(
    "knight(cell)",
    "cell[]",
    "the cells a knight's move away",
    ({ grid }, cell: number) => leaps(grid, cell, KNIGHT),
    few(8),
  ),
  phraseWord("block(cell)", "the 3x3 block centred on it, itself included", "a and touching"),
  lookupWord(
    "ring(cell)",
    "cell[]",
    "the cells that touch it, clockwise. Runs go right round it",
    ({ grid }, cell: number) => ringOf(grid, cell),
    { ...few(8), isRing: true },
  ),
  lookupWord(
    "ring-edges(cell)",
    "edge[]",
    undefined,
    ({ grid }, cell: number) => {
      const ring = ringOf(grid, cell);
      const steps = windows(ring.length === 8 ? [...ring, ring[0]] : ring, 2);
      return inGrid(steps.map(([from, to]) => grid.edgeBetween(from, to))).map((edge) => grid.sideAcross(edge));
    },
    { ...few(8), isRing: true },
  ),
  lookupWord(
    "ray(cell, direction)",
    "cell[]",
    "the cells beyond it up to the rim, nearest first",
    ({ grid }, cell: number, way: Direction) => grid.ray(cell, way),
    oneLine,
  ),
  lookupWord(
    "ray(cell, direction, direction)",
    "cell[]",
    "the same along a diagonal, as in ray(north, east)",
    ({ grid }, cell: number, first: Direction, second: Direction) => {
      const [rows, columns] = [0, 1].map((axis) => Math.sign(STEPS[first][axis] + STEPS[second][axis]));
      const lengths = range(rows || columns ? Math.max(grid.height, grid.width) : 0);
      return leaps(
        grid,
        cell,
        lengths.map((i) => [(i + 1) * rows, (i + 1) * columns]),
      );
    },
    oneLine,
  ),
  phraseWord(
    "diagonal-sight(cell, condition)",
    "like sight, along the four diagonals",
    "join((ray(d, clockwise(d)) until meets) for d in directions)",
  ),
  phraseWord(
    "sight(cell, condition)",
    "the cells in all four directions, each way up to the first that meets the condition",
    "join((ray(d) until meets) for d in directions)",
  ),
  lookupWord("next(cell, direction)", "cell", "its neighbour that way", ({ grid }, cell: number, way: Direction) =>
    orMissing(grid.step(cell, way)),
  ),
  lookupWord("next(dot, direction)", "dot", undefined, ({ grid }, dot: number, way: Direction) =>
    orMissing(grid.dots.step(dot, way)),
  ),
  lookupWord(
    "offset(cell, number, number)",
    "cell",
    "the cell that many rows down and columns to the right",
    ({ grid }, cell: number, rows: number, columns: number) => orMissing(grid.offset(cell, rows, columns)),
  ),
  lookupWord(
    "cell(number, number)",
    "cell",
    "the cell in that row and column, from 1",
    ({ grid }, row: number, column: number) => orMissing(grid.at(row - 1, column - 1)),
  ),
  lookupWord("row-number(cell)", "number", "from 1 at the top", ({ grid }, cell: number) => grid.row(cell) + 1, {
    bound: ({ grid }) => [grid.height],
  }),
  lookupWord("column-number(cell)", "number", "from 1 at the left", ({ grid }, cell: number) => grid.column(cell) + 1, {
    bound: ({ grid }) => [grid.width],
  }),
  phraseWord(
    "distance(cell, cell)",
    "how many steps through sides lead from one to the other",
    "difference(row-number(a), row-number(b)) + difference(column-number(a), column-number(b))",
  ),
  lookupWord("rim(cell)", "truth", "whether a cell, an edge or a dot lies on the rim", ({ grid }, cell: number) =>
    grid.onRim(cell),
  ),
  lookupWord("rim(edge)", "truth", undefined, ({ grid }, side: number) => edgesAcross(grid)[side] < 0),
  lookupWord("rim(dot)", "truth", undefined, ({ grid }, dot: number) => grid.dots.onRim(dot)),
  lookupWord(
    "in-grid(cell)",
    "truth",
    "whether it is a cell of the grid, and not a place outside or beyond",
    () => true,
  ),

  lookupWord(
    "sides(cell)",
    "edge[]",
    "the four edges of a cell, or those that meet at a dot",
    ({ grid }, cell: number) => sidesOf(grid)[cell],
    few(4),
  ),
  lookupWord("sides(dot)", "edge[]", undefined, ({ grid }, dot: number) => grid.dots.edgesAt(dot), few(4)),
  phraseWord("sides(cell[])", "all edges of these cells, each once", "once(join(sides in a))"),
  phraseWord(
    "outline(cell[])",
    "the edges that have one of these cells on just one side",
    "sides where count(among(x, a) for x in cells(here)) = 1",
  ),
  lookupWord(
    "side(cell, direction)",
    "edge",
    "the edge on that side of a cell, or the one that leaves a dot that way",
    ({ grid }, cell: number, way: Direction) => sidesOf(grid)[cell][way],
  ),
  lookupWord("side(dot, direction)", "edge", undefined, ({ grid }, dot: number, way: Direction) =>
    orMissing(grid.dots.edgeFrom(dot, way)),
  ),
  lookupWord(
    "between(cell, cell)",
    "edge",
    "the edge between two adjacent cells",
    ({ grid }, from: number, to: number) => {
      return sidesAcross(grid)[grid.edgeBetween(from, to)];
    },
  ),
  lookupWord(
    "corners(cell)",
    "dot[]",
    "the four dots of a cell, or the two of an edge",
    ({ grid }, cell: number) => grid.corners(cell),
    few(4),
  ),
  lookupWord("corners(edge)", "dot[]", undefined, ({ grid }, side: number) => grid.dots.edges[side], few(2)),
  lookupWord(
    "cells(edge)",
    "cell[]",
    "the cells at an edge, or round a dot",
    ({ grid }, side: number) => cellsAtSides(grid)[side],
    few(2),
  ),
  lookupWord("cells(dot)", "cell[]", undefined, ({ grid }, dot: number) => cellsAtDot(grid, dot), few(4)),
  lookupWord(
    "quadrant(dot, direction)",
    "cell",
    "the cell at a dot that comes clockwise after that direction, so for north the one to its upper right",
    ({ grid }, dot: number, way: Direction) =>
      orMissing(grid.at(grid.dots.row(dot) - Number(way % 3 === 0), grid.dots.column(dot) - (way >> 1))),
  ),
  lookupWord("cells", "cell[]", undefined, ({ grid }) => grid.points, { id: "grid" }),

  ...["north", "east", "south", "west"].map((name, way) =>
    builtWord(name, "a direction", () => constant("direction", way)),
  ),
  lookupWord("directions", "direction[]", "north, east, south and west", () => DIRECTIONS),
  lookupWord("opposite(direction)", "direction", "the other way", (_, way: Direction) => opposite(way)),
  lookupWord("clockwise(direction)", "direction", "a quarter turn to the right", (_, way: Direction) => (way + 1) % 4),
];
