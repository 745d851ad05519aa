import { groupBy } from "../base/lists.ts";
import { counted } from "../base/words.ts";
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
import type { Clue, KeySetting } from "../puzzle/recipe.ts";
import { type Areas, areasFrom, blobs } from "./area-layouts.ts";

export type { Areas };

const USUAL_AREA = 6;

/** Areas that cover the grid. */
export const areas: ClueKey<Areas> = {
  keys: ["regions"],
  syntax: "a layer of labels. Cells with one label form one area, which must be connected",
  read(file, { grid }) {
    const table = readTable(required(file, "regions"), grid, isLabel);
    const blank = grid.points.find(table.isBlank);
    return blank === undefined
      ? areasOf(grid, table, () => true)
      : table.reject(blank, "is blank. Every cell needs a label.");
  },
  write: (value, { grid }) => ({ regions: labelsOf(grid, value) }),
  figures: (value, { grid }) => outlines(grid, value),
  editing: { kind: "areas" },
  setting: blobs((grid) => grid.size / USUAL_AREA),
};

/** The same key, laid out in another way by the generator. */
export const areasAs = (setting: KeySetting<Areas>): ClueKey<Areas> => ({ ...areas, setting });

/** Pieces of one size, marked on some of the cells. */
export function markedPieces(key: string, size: number): ClueKey<Areas> {
  return {
    keys: [key],
    syntax: `a layer of . and labels, each label on ${size} connected cells`,
    read(file, { grid }) {
      const field = optional(file, key);
      if (!field) return areasFrom(grid, []);
      const table = readTable(field, grid, (token) => isLabel(token) && !isEmptySign(token));
      const pieces = areasOf(grid, table, (label) => label !== ".");
      const odd = pieces.all.find((piece) => piece.length !== size);
      return odd ? table.reject(odd[0], `marks ${counted(odd.length, "cell")}, but a piece has ${size}.`) : pieces;
    },
    write: (value, { grid }) => (value.all.length > 0 ? { [key]: labelsOf(grid, value) } : {}),
    figures: ({ all }) => all.map((cells) => ({ shape: "piece", cells })),
    editing: { kind: "pieces", size },
    setting: {
      start: ({ grid }) => areasFrom(grid, []),
      clues: ({ all }, { grid }) => all.map((cells) => pieceClue(grid, cells)),
      offers(_, { grid }, random) {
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
