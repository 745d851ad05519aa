import type { Grid } from "../../../grid/grid.ts";

/** The way in which two regions must lie for a relation to matter, told by one cell of each. */
export interface Contact {
  readonly name: string;
  /** Completes "The two regions ...". It is empty if any two are meant. */
  readonly phrase: string;
  /** The cells that put their regions in contact with this cell's, if all of `borders` are drawn. */
  partners(grid: Grid, cell: number): readonly number[];
  borders(grid: Grid, cell: number, partner: number): number[];
  /** A cell has only a few partners, all near. */
  readonly local: boolean;
}

const noBorders = (): number[] => [];

/** The edge between two adjacent cells, or the four that meet between two diagonal ones. */
function edgesBetween(grid: Grid, cell: number, partner: number): number[] {
  const edge = grid.edgeBetween(cell, partner);
  if (edge >= 0) return [edge];
  const sides = [grid.at(grid.row(cell), grid.column(partner)), grid.at(grid.row(partner), grid.column(cell))];
  return sides.flatMap((side) => [grid.edgeBetween(cell, side), grid.edgeBetween(partner, side)]);
}

const meeting = (name: string, phrase: string, partners: Contact["partners"]): Contact => ({
  name,
  phrase,
  partners,
  borders: edgesBetween,
  local: true,
});

const distant = (name: string, phrase: string, partners: Contact["partners"]): Contact => ({
  name,
  phrase,
  partners,
  borders: noBorders,
  local: false,
});

const leaps = (grid: Grid, cell: number, rows: number, columns: number): number[] =>
  [-rows, rows]
    .flatMap((down) => [-columns, columns].map((right) => grid.offset(cell, down, right)))
    .filter((to) => to >= 0);

export const adjacent = meeting("adjacent", "share a side", (grid, cell) => grid.neighbours(cell));
export const corner = meeting("corner", "meet corner to corner", (grid, cell) => leaps(grid, cell, 1, 1));
export const touching = meeting("touching", "touch at a side or a corner", (grid, cell) => grid.touching(cell));

export const knight: Contact = {
  ...distant("knight", "have cells a knight's move apart", (grid, cell) => [
    ...leaps(grid, cell, 1, 2),
    ...leaps(grid, cell, 2, 1),
  ]),
  local: true,
};

export const inRow = distant("in-row", "share a row", (grid, cell) => grid.rows[grid.row(cell)]);
export const inColumn = distant("in-column", "share a column", (grid, cell) => grid.columns[grid.column(cell)]);
export const inLine = distant("in-line", "share a row or a column", (grid, cell) => [
  ...inRow.partners(grid, cell),
  ...inColumn.partners(grid, cell),
]);
export const anywhere = distant("anywhere", "", (grid) => grid.points);

/** Each cell in contact with a region, and the borders that this takes. */
export function* contactsOf(contact: Contact, grid: Grid, cells: readonly number[]): Generator<[number, number[]]> {
  const inside = new Set(cells);
  for (const cell of contact === anywhere ? cells.slice(0, 1) : cells) {
    for (const partner of contact.partners(grid, cell)) {
      if (!inside.has(partner)) yield [partner, contact.borders(grid, cell, partner)];
    }
  }
}
