import type { Lattice } from "./lattice.ts";

type Move = (row: number, column: number, lastRow: number, lastColumn: number) => [number, number];

const MOVES = {
  "left-right": (row, column, _, lastColumn) => [row, lastColumn - column],
  "top-bottom": (row, column, lastRow) => [lastRow - row, column],
  diagonal: (row, column) => [column, row],
  antidiagonal: (row, column, lastRow, lastColumn) => [lastColumn - column, lastRow - row],
  "half-turn": (row, column, lastRow, lastColumn) => [lastRow - row, lastColumn - column],
  "quarter-turn": (row, column, lastRow) => [column, lastRow - row],
} satisfies Record<string, Move>;

export type Symmetry = keyof typeof MOVES;
export const SYMMETRIES = Object.keys(MOVES) as Symmetry[];

/** What a generator may be asked for. */
export const SYMMETRY_CHOICES = [...SYMMETRIES, "none"] as const;
export type SymmetryChoice = (typeof SYMMETRY_CHOICES)[number];

export const moveOf = (symmetry: Symmetry): Move => MOVES[symmetry];

export function needsSquare(symmetry: Symmetry): boolean {
  return symmetry === "diagonal" || symmetry === "antidiagonal" || symmetry === "quarter-turn";
}

export const symmetriesFor = ({ height, width }: Pick<Lattice, "height" | "width">): Symmetry[] =>
  SYMMETRIES.filter((each) => height === width || !needsSquare(each));

/** Where a symmetry sends each point, or undefined if it needs a square and the lattice is none. */
export function pointImages(lattice: Lattice, symmetry: Symmetry): number[] | undefined {
  if (needsSquare(symmetry) && lattice.height !== lattice.width) return undefined;
  const move = moveOf(symmetry);
  return lattice.points.map((point) =>
    lattice.at(...move(lattice.row(point), lattice.column(point), lattice.height - 1, lattice.width - 1)),
  );
}
