import { groupBy, range } from "../base/lists.ts";
import type { Random } from "../base/random.ts";
import { counted } from "../base/words.ts";
import { tiledWithBoxes } from "../grid/boxes.ts";
import type { Grid } from "../grid/grid.ts";
import { segmentOf } from "../grid/place.ts";
import { polyominoes } from "../grid/shapes.ts";
import { optional, required } from "../notation/field.ts";
import { isEmptySign, isLabel } from "../notation/spelling.ts";
import { readTable, type Table, writeTable } from "../notation/table.ts";
import { itemClue } from "../puzzle/clues.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue } from "../puzzle/recipe.ts";
import { type Areas, areasFrom, blobs } from "./area-layouts.ts";

export type { Areas };

const USUAL_AREA = 6;
/** Larger pieces have too many shapes to try them all. */
const LARGEST_LISTED_PIECE = 6;
const PIECES_TRIED_FROM_A_CELL = 6;

/** Areas that cover the grid. `dashed` ones are drawn as cages. */
export function areasUnder(key: string, dashed = false): ClueKey<Areas> {
  return {
    keys: [key],
    syntax: "a layer of labels. Cells with one label form one area, which must be connected",
    read(file, { grid }) {
      const table = readTable(required(file, key), grid, isLabel);
      const blank = grid.points.find(table.isBlank);
      return blank === undefined
        ? areasOf(grid, table, () => true)
        : table.reject(blank, "is blank. Every cell needs a label.");
    },
    write: (value, { grid }) => ({ [key]: labelsOf(grid, value) }),
    figures: (value, puzzle) =>
      dashed
        ? value.all.map((cells) => cageOf(cells, cells.length === 1 && !puzzle.hasClue(cells[0])))
        : outlines(puzzle.grid, value),
    editing: { kind: "areas", dashed },
    setting: { ...blobs((grid) => grid.size / USUAL_AREA), isGuess: true },
  };
}

export const areas = areasUnder("regions");

const cageOf = (cells: readonly number[], leftover = false): Figure => ({
  shape: "piece",
  cells,
  dashed: true,
  ...(leftover && { leftover }),
});

/** Areas that are Sudoku's usual boxes unless a puzzle draws others. */
export function boxesUnder(key: string): ClueKey<Areas> {
  const drawn = areasUnder(key);
  const usual = (grid: Grid): Areas => areasFrom(grid, tiledWithBoxes(grid));
  return {
    ...drawn,
    syntax: `the boxes, if they are not the usual rectangles: ${drawn.syntax}`,
    read: (file, puzzle) => (optional(file, key) ? drawn.read(file, puzzle) : usual(puzzle.grid)),
    write: (value, { grid }) =>
      value.indexAt.join() === usual(grid).indexAt.join() ? {} : { [key]: labelsOf(grid, value) },
    setting: { start: ({ grid }) => usual(grid) },
  };
}

/** Pieces of one size, or without a size cages of any, marked on some of the cells. */
export function markedPieces(key: string, size?: number): ClueKey<Areas> {
  return {
    keys: [key],
    syntax: `a layer of . and labels, each label on ${size ?? "some"} connected cells`,
    read(file, { grid }) {
      const field = optional(file, key);
      if (!field) return areasFrom(grid, []);
      const table = readTable(field, grid, (token) => isLabel(token) && !isEmptySign(token));
      const pieces = areasOf(grid, table, (label) => label !== ".");
      const odd = pieces.all.find((piece) => piece.length !== (size ?? piece.length));
      return odd ? table.reject(odd[0], `marks ${counted(odd.length, "cell")}, but a piece has ${size}.`) : pieces;
    },
    write: (value, { grid }) => (value.all.length > 0 ? { [key]: labelsOf(grid, value) } : {}),
    figures: (value) => value.all.map((cells) => (size ? { shape: "piece", cells } : cageOf(cells))),
    editing: { kind: "pieces", size },
    setting: {
      start: ({ grid }) => areasFrom(grid, []),
      clues: ({ all }, { grid }) => all.map((cells) => pieceClue(grid, cells)),
      offers(_, { grid }, random) {
        if (!size || size > LARGEST_LISTED_PIECE)
          return grid.points.map((cell) =>
            range(PIECES_TRIED_FROM_A_CELL)
              .map(() => grown(grid, cell, size ?? random.int(2, 4), random))
              .filter(({ length }) => length === (size ?? length))
              .map((cells) => pieceClue(grid, cells)),
          );
        const pieces = polyominoes(grid, size, () => true, Number.POSITIVE_INFINITY) ?? [];
        const byCorner = groupBy(random.shuffled(pieces), (cells) => Math.min(...cells));
        return [...byCorner.values()].map((rivals) =>
          rivals.map((cells) =>
            pieceClue(
              grid,
              cells.toSorted((a, b) => a - b),
            ),
          ),
        );
      },
    },
  };
}

function grown(grid: Grid, start: number, size: number, random: Random): number[] {
  const cells = new Set([start]);
  while (cells.size < Math.min(size, grid.size)) cells.add(random.pick(grid.neighbours(random.pick([...cells]))));
  return [...cells].sort((a, b) => a - b);
}

function pieceClue(grid: Grid, cells: readonly number[]): Clue<Areas> {
  const overlaps = (other: readonly number[]): boolean => other.some((cell) => cells.includes(cell));
  const clue = itemClue(
    grid,
    cells,
    `the piece on ${cells.map((cell) => grid.name(cell)).join(" ")}`,
    { cells },
    overlaps,
  );
  return {
    ...clue,
    addTo: ({ all }) => (all.some(overlaps) ? undefined : areasFrom(grid, [...all, cells])),
    removeFrom: ({ all }) => areasFrom(grid, clue.removeFrom(all)),
  };
}

/** Letters while they last, and otherwise numbers. */
function labelsOf(grid: Grid, { all, indexAt }: Areas): string {
  const label = (index: number): string | number => (all.length <= 26 ? String.fromCharCode(97 + index) : index + 1);
  return writeTable(grid, (cell) => (indexAt[cell] < 0 ? "." : label(indexAt[cell])));
}

function areasOf(grid: Grid, table: Table, isInside: (token: string) => boolean): Areas {
  const { tokens } = table;
  const groups = grid.groups(
    (cell) => isInside(tokens[cell]),
    (edge) => tokens[grid.edges[edge][0]] === tokens[grid.edges[edge][1]],
  );
  for (const [first, second] of groupBy(groups, (group) => tokens[group[0]]).values()) {
    if (!second) continue;
    table.reject(
      second[0],
      `is not connected to the same label at ${grid.name(first[0])}. Give each area its own label.`,
    );
  }
  return areasFrom(grid, groups);
}

function* outlines(grid: Grid, { indexAt }: Areas): Generator<Figure> {
  const sides = new Set<number>();
  for (const cell of grid.points) {
    if (indexAt[cell] < 0) continue;
    for (const direction of [0, 1, 2, 3] as const) {
      if (indexAt[grid.step(cell, direction)] !== indexAt[cell]) sides.add(grid.sides(cell)[direction]);
    }
  }
  for (const side of sides) yield { shape: "line", segment: segmentOf(grid.dots, side), role: "given" };
}

export function isFirstOfArea(puzzle: Puzzle, cell: number): boolean {
  const { all, indexAt } = puzzle.get(areas);
  return all[indexAt[cell]][0] === cell;
}

/** The areas that borders on these edges make. */
export const areasWithin = (grid: Grid, isBorder: (edge: number) => boolean): Areas =>
  areasFrom(
    grid,
    grid.groups(
      () => true,
      (edge) => !isBorder(edge),
    ),
  );

export const partsAreas = ({ edges }: Grid, { indexAt }: Areas, edge: number): boolean =>
  indexAt[edges[edge][0]] !== indexAt[edges[edge][1]];
