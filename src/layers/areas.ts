import { groupIndex } from "../grid/graph.ts";
import type { Grid } from "../grid/grid.ts";
import { groupBy } from "../grid/lists.ts";
import { segmentOf } from "../grid/place.ts";
import { optional, required } from "../puzzle/field.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import { readTable, type Table } from "../puzzle/table.ts";
import { counted } from "../puzzle/words.ts";

/** Connected sets of cells that come with the puzzle. */
export interface Areas {
  /** Each in reading order. */
  readonly all: readonly (readonly number[])[];
  /** By cell: the index of its area, or -1. */
  readonly indexAt: Int32Array;
}

/** Areas that cover the grid. */
export const areas: ClueKey<Areas> = {
  keys: ["regions"],
  syntax: "a layer of labels. Cells with one label form one area, which must be connected",
  read: (file, { grid }) => areasOf(grid, readTable(required(file, "regions"), grid), () => true),
  figures: (value, { grid }) => outlines(grid, value),
};

/** Pieces of one size, marked on some of the cells. */
export function markedPieces(key: string, size: number): ClueKey<Areas> {
  return {
    keys: [key],
    syntax: `a layer of . and labels, each label on ${size} connected cells`,
    read(file, { grid }) {
      const field = optional(file, key);
      if (!field) return { all: [], indexAt: groupIndex(grid.size, []) };
      const table = readTable(field, grid);
      const pieces = areasOf(grid, table, (label) => label !== ".");
      const odd = pieces.all.find((piece) => piece.length !== size);
      return odd ? table.reject(odd[0], `marks ${counted(odd.length, "cell")}, but a piece has ${size}.`) : pieces;
    },
    figures: (value, { grid }) => outlines(grid, value),
  };
}

function areasOf(grid: Grid, table: Table, isLabel: (token: string) => boolean): Areas {
  const { tokens } = table;
  const groups = grid.groups(
    (cell) => isLabel(tokens[cell]),
    (edge) => tokens[grid.edges[edge][0]] === tokens[grid.edges[edge][1]],
  );
  for (const [first, second] of groupBy(groups, (group) => tokens[group[0]]).values()) {
    if (!second) continue;
    table.reject(
      second[0],
      `is not connected to the same label at ${grid.name(first[0])}. Give each area its own label.`,
    );
  }
  return { all: groups.map((group) => group.sort((a, b) => a - b)), indexAt: groupIndex(grid.size, groups) };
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
