import { Graph } from "./graph.ts";
import type { Grid } from "./grid.ts";
import type { Lattice } from "./lattice.ts";
import { nameSegment, type Place, type Segment } from "./place.ts";
import { cellsCut, type Polygon, stepsIn, type Vector } from "./plane.ts";

/** Clockwise from east. */
export const HEADINGS: readonly Vector[] = [
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
];

/** Enough for every step of an empty 38x38 grid. Their number grows with the square of the dots. */
const MOST_STEPS = 800_000;

/**
 * The dots of a grid, joined by steps: segments with no dot between their ends, of which every line is a chain.
 * A step has two banks, numbered 2 * step on its right as it runs to its later dot, and one more on its left.
 */
export class Steps extends Graph {
  readonly dots: Lattice;
  private readonly compass: Int32Array;

  /** `onward` lists, for each dot, the later dots to which a step leads. */
  constructor(
    readonly grid: Grid,
    onward: number[][],
    /** False if the longest steps were left out for being too many. */
    readonly complete = true,
  ) {
    const edges: [number, number][] = [];
    for (const [from, ends] of onward.entries()) for (const to of ends.sort((a, b) => a - b)) edges.push([from, to]);
    super(onward.length, edges);
    this.dots = grid.dots;
    this.compass = new Int32Array(8 * this.size);
    for (let at = 0; at < this.compass.length; at++) {
      const heading = HEADINGS[at & 7];
      this.compass[at] = this.edgeBetween(at >> 3, this.dots.offset(at >> 3, heading[0], heading[1]));
    }
  }

  /** A dot's arcs are in the order of their targets, and may be thousands. */
  override edgeBetween(from: number, to: number): number {
    for (let low = this.firstArc[from], high = this.firstArc[from + 1]; low < high; ) {
      const arc = (low + high) >> 1;
      if (this.arcTarget[arc] === to) return this.arcEdge[arc];
      if (this.arcTarget[arc] < to) low = arc + 1;
      else high = arc;
    }
    return -1;
  }

  /** The step that leaves a dot in one of the `HEADINGS`, counted round and round, or -1. */
  toward(dot: number, heading: number): number {
    return this.compass[8 * dot + (heading & 7)];
  }

  /** A cell's falling and rising diagonal. */
  diagonals(cell: number): [number, number] {
    const topLeft = cell + this.grid.row(cell);
    return [this.toward(topLeft, 1), this.toward(topLeft + 1, 3)];
  }

  /** The banks on the right of a segment, in order, added to `banks`. Negative where there is no such step. */
  banksAlong(from: number, to: number, banks: number[] = []): number[] {
    const stride = (to - from) / stepsIn(this.dots, from, to);
    for (let dot = from; dot !== to; dot += stride)
      banks.push(2 * this.edgeBetween(dot, dot + stride) + (stride < 0 ? 1 : 0));
    return banks;
  }

  /** The banks along the inside of a clockwise polygon. */
  banksInside(polygon: Polygon): number[] {
    const banks: number[] = [];
    for (let side = 0; side < polygon.length; side++)
      this.banksAlong(polygon[side], polygon[(side + 1) % polygon.length], banks);
    return banks;
  }

  /** Whether a bank is the outer one of a step on the rim. */
  liesOutside(bank: number): boolean {
    const { dots } = this;
    const [from, to] = this.edges[bank >> 1];
    if (dots.row(from) === dots.row(to)) return dots.row(from) === (bank & 1 ? 0 : dots.height - 1);
    return to === from + dots.width && dots.column(from) === (bank & 1 ? dots.width - 1 : 0);
  }

  /** The steps around a polygon, with -1 for any that is missing. */
  around(polygon: Polygon): number[] {
    return this.banksInside(polygon).map((bank) => bank >> 1);
  }

  segment(step: number): Segment {
    return { on: "dots", from: this.edges[step][0], to: this.edges[step][1] };
  }

  name(step: number): string {
    return nameSegment(this.grid, this.segment(step));
  }

  place(steps: readonly number[]): Place {
    return { edges: steps.map((step) => this.segment(step)) };
  }
}

const neighboursAt = ({ dots }: Grid, vectors: readonly Vector[]): number[][] =>
  dots.points.map((dot) => vectors.map((vector) => dots.offset(dot, ...vector)).filter((to) => to >= 0));

const compassCache = new WeakMap<Grid, Steps>();

/** The sides and the diagonals of cells. */
export function compassSteps(grid: Grid): Steps {
  const steps = compassCache.get(grid) ?? new Steps(grid, neighboursAt(grid, HEADINGS.slice(0, 4)));
  compassCache.set(grid, steps);
  return steps;
}

/**
 * The sides of cells, and the steps of any slant that cut no cell that `blocks`. Slants are met as in the
 * Stern-Brocot tree, each the sum of two simpler ones, and a step cuts all that those two cut from its first dot.
 * So the search ends where the blocks end it.
 */
export function stepsAtAnySlant(grid: Grid, blocks: (cell: number) => boolean): Steps {
  const { dots } = grid;
  const blocked = Uint8Array.from(grid.points, (cell) => Number(blocks(cell)));
  const onward = neighboursAt(grid, [HEADINGS[0], HEADINGS[2]]);
  const wedges = [HEADINGS[0], HEADINGS[4]].map((flat) => ({ flat, steep: HEADINGS[2], starts: dots.points }));
  let count = 0;
  for (const { flat, steep, starts } of wedges) {
    const slant: Vector = [flat[0] + steep[0], flat[1] + steep[1]];
    const fitting = starts.filter((dot) => dots.offset(dot, slant[0], slant[1]) >= 0);
    if (fitting.length === 0) continue;
    const stride = slant[0] * dots.width + slant[1];
    const cellAt = (dot: number): number => dot - dots.row(dot);
    const cut = cellsCut(grid, fitting[0], fitting[0] + stride).map((cell) => cell - cellAt(fitting[0]));
    const clear = fitting.filter((dot) => !cut.some((offset) => blocked[cellAt(dot) + offset]));
    count += clear.length;
    if (count > MOST_STEPS) return new Steps(grid, onward, false);
    for (const dot of clear) onward[dot].push(dot + stride);
    wedges.push({ flat, steep: slant, starts: clear }, { flat: slant, steep, starts: clear });
  }
  return new Steps(grid, onward);
}

/** The four triangles into which its diagonals cut each cell, numbered 4 * cell + direction, and last the outside. */
export interface Quarters {
  readonly graph: Graph;
  readonly outside: number;
  /** By edge of `graph`: the step that runs between its two quarters. */
  readonly parting: readonly number[];
}

const quartersCache = new WeakMap<Grid, Quarters>();

/** For `compassSteps`. */
export function quartersOf(grid: Grid): Quarters {
  const known = quartersCache.get(grid);
  if (known) return known;
  const steps = compassSteps(grid);
  const outside = 4 * grid.size;
  const edges: [number, number][] = [];
  const parting: number[] = [];
  for (const cell of grid.points) {
    for (const direction of [0, 1, 2, 3] as const) {
      const next = grid.step(cell, direction);
      edges.push([4 * cell + direction, 4 * cell + ((direction + 1) & 3)]);
      parting.push(steps.diagonals(cell)[1 - (direction & 1)]);
      if (next > cell) continue;
      edges.push([4 * cell + direction, next < 0 ? outside : 4 * next + (direction ^ 2)]);
      parting.push(steps.toward(grid.corners(cell)[direction], 2 * direction));
    }
  }
  const quarters = { graph: new Graph(outside + 1, edges), outside, parting };
  quartersCache.set(grid, quarters);
  return quarters;
}
