import type { Grid } from "./grid.ts";
import type { Lattice, PointKind } from "./lattice.ts";

/** A straight stretch between the middles of two cells, or between two dots. */
export interface Segment {
  readonly on: PointKind;
  readonly from: number;
  readonly to: number;
}

/** Somewhere on a puzzle. `clues` are clues outside the grid, such as `top:3`. */
export interface Place {
  readonly cells?: readonly number[];
  readonly dots?: readonly number[];
  readonly edges?: readonly Segment[];
  readonly clues?: readonly string[];
}

/** A place as files and JSON write it: `r1c1`, `0,0`, `r1c1 r1c2` and `top:3`. */
export interface NamedPlace {
  cells?: string[];
  dots?: string[];
  edges?: string[];
  clues?: string[];
}

export const latticeOf = (grid: Grid, kind: PointKind): Lattice => (kind === "cells" ? grid : grid.dots);

export function segmentOf(lattice: Lattice, edge: number): Segment {
  return { on: lattice.kind, from: lattice.edges[edge][0], to: lattice.edges[edge][1] };
}

export function atPoints(lattice: Lattice, points: readonly number[]): Place {
  return lattice.kind === "cells" ? { cells: points } : { dots: points };
}

export function atEdges(lattice: Lattice, edges: readonly number[]): Place {
  return { edges: edges.map((edge) => segmentOf(lattice, edge)) };
}

export function nameSegment(grid: Grid, { on, from, to }: Segment): string {
  const lattice = latticeOf(grid, on);
  return `${lattice.name(Math.min(from, to))} ${lattice.name(Math.max(from, to))}`;
}

export function namePlace(grid: Grid, { cells, dots, edges, clues }: Place): NamedPlace {
  const inOrder = (points: readonly number[]): number[] => [...new Set(points)].sort((a, b) => a - b);
  const named: NamedPlace = {};
  if (cells?.length) named.cells = inOrder(cells).map((cell) => grid.name(cell));
  if (dots?.length) named.dots = inOrder(dots).map((dot) => grid.dots.name(dot));
  if (edges?.length) named.edges = edges.map((edge) => nameSegment(grid, edge));
  if (clues?.length) named.clues = [...clues];
  return named;
}

/** The stretch between two dots along which an edge's border runs. */
export const borderOf = (grid: Grid, edge: number): Segment => segmentOf(grid.dots, grid.sideAcross(edge));
