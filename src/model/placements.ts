import { type Lit, not } from "../sat/literal.ts";
import type { Division } from "./division.ts";
import { colourOf } from "./forms.ts";
import type { Model } from "./model.ts";

/** A connected set of open cells, and the literal that says that it is exactly one region. */
export interface Placement {
  readonly cells: readonly number[];
  readonly used: Lit;
}

export interface Placements {
  readonly all: readonly Placement[];
  /** By cell. */
  readonly covering: readonly (readonly Placement[])[];
}

/** Defines, for each of `pieces`, whether it is a region. Placements that are used cannot overlap. */
export function placementsOf(
  model: Model,
  { lattice, joined }: Division,
  pieces: readonly (readonly number[])[],
): Placements {
  const covering: Placement[][] = lattice.points.map(() => []);
  const inPiece = new Int32Array(lattice.size).fill(-1);
  const all = pieces.map((cells, piece) => {
    const outline: Lit[] = [];
    for (const cell of cells) inPiece[cell] = piece;
    for (const cell of cells) {
      for (let arc = lattice.firstArc[cell]; arc < lattice.firstArc[cell + 1]; arc++) {
        const lit = joined[lattice.arcEdge[arc]];
        if (inPiece[lattice.arcTarget[arc]] !== piece) outline.push(not(lit));
        else if (cell < lattice.arcTarget[arc]) outline.push(lit);
      }
    }
    const placement = { cells, used: model.and(outline) };
    model.solver.prefer(placement.used);
    for (const cell of cells) covering[cell].push(placement);
    return placement;
  });
  return { all, covering };
}

/** Tells hints that a cell's region has just this size. */
export function noteTile(
  model: Model,
  { lattice, joined }: Omit<Division, "isOpen">,
  cell: number,
  size: number,
): void {
  model.note(() => ({ kind: "tile", lattice, joined, cell, size }));
  if (size !== 2) return;
  const lits = lattice.edgesAt(cell).map((edge) => joined[edge]);
  model.note(() => ({ kind: "count", lits, least: 1, most: 1, colour: colourOf(lattice, cell) }));
}

/** A cell's region is one of the placements. */
export function coveredByPlacement(
  model: Model,
  { lattice, joined }: Division,
  { covering }: Placements,
  cell: number,
): void {
  const lits = covering[cell].map(({ used }) => used);
  const sizes = new Set(covering[cell].map(({ cells }) => cells.length));
  model.note(() => ({ kind: "choice", lits }));
  if (sizes.size === 1) noteTile(model, { lattice, joined }, cell, [...sizes][0]);
  model.clause(lits);
  for (let arc = lattice.firstArc[cell]; arc < lattice.firstArc[cell + 1]; arc++) {
    const neighbour = lattice.arcTarget[arc];
    if (neighbour < cell) continue;
    const both = covering[cell].filter(({ cells }) => cells.includes(neighbour));
    model.clause([not(joined[lattice.arcEdge[arc]]), ...both.map(({ used }) => used)]);
  }
}
