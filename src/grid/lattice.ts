import { range } from "../base/lists.ts";
import { Graph } from "./graph.ts";

export type Direction = 0 | 1 | 2 | 3;
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const DIRECTIONS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];
export const COMPASS = "nesw";
const ROW_STEP = [-1, 0, 1, 0];
const COLUMN_STEP = [0, 1, 0, -1];

export const opposite = (direction: Direction): Direction => DIRECTIONS[direction ^ 2];

export type PointKind = "cells" | "dots";

/** A rectangle of points, numbered in reading order and joined to their four neighbours. -1 is "off the lattice". */
export class Lattice extends Graph {
  readonly points: readonly number[];
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
  private readonly edgeTable: Int32Array;

  constructor(
    readonly height: number,
    readonly width: number,
    readonly kind: PointKind,
  ) {
    super(height * width, latticeEdges(height, width));
    this.points = range(this.size);
    this.rows = range(height).map((row) => range(width).map((column) => row * width + column));
    this.columns = range(width).map((column) => range(height).map((row) => row * width + column));
    this.edgeTable = new Int32Array(4 * this.size).fill(-1);
    for (const [edge, [from, to]] of this.edges.entries()) {
      const direction = to === from + width ? SOUTH : EAST;
      this.edgeTable[4 * from + direction] = edge;
      this.edgeTable[4 * to + opposite(direction)] = edge;
    }
  }

  row(point: number): number {
    return Math.floor(point / this.width);
  }

  column(point: number): number {
    return point % this.width;
  }

  at(row: number, column: number): number {
    return row >= 0 && row < this.height && column >= 0 && column < this.width ? row * this.width + column : -1;
  }

  offset(point: number, rows: number, columns: number): number {
    return this.at(this.row(point) + rows, this.column(point) + columns);
  }

  step(point: number, direction: Direction): number {
    return this.offset(point, ROW_STEP[direction], COLUMN_STEP[direction]);
  }

  edgeFrom(point: number, direction: Direction): number {
    return this.edgeTable[4 * point + direction];
  }

  /** The points beyond `point` in one direction, nearest first. */
  ray(point: number, direction: Direction): number[] {
    const points: number[] = [];
    const stride = ROW_STEP[direction] * this.width + COLUMN_STEP[direction];
    for (let next = point; this.edgeTable[4 * next + direction] >= 0; ) {
      next += stride;
      points.push(next);
    }
    return points;
  }

  /** The up to eight points that touch `point` at a side or a corner. */
  touching(point: number): number[] {
    const points: number[] = [];
    const row = this.row(point);
    const column = this.column(point);
    for (let rows = -1; rows <= 1; rows++) {
      for (let columns = -1; columns <= 1; columns++) {
        const other = this.at(row + rows, column + columns);
        if (other >= 0 && other !== point) points.push(other);
      }
    }
    return points;
  }

  /** Every 2x2 block, clockwise from its top left point. */
  blocks(): [number, number, number, number][] {
    const { width } = this;
    return this.points
      .filter((point) => this.offset(point, 1, 1) >= 0)
      .map((point) => [point, point + 1, point + width + 1, point + width]);
  }

  onRim(point: number): boolean {
    return this.firstArc[point + 1] - this.firstArc[point] < 4;
  }

  /** `r1c1` for a cell, `0,0` for a dot. */
  name(point: number): string {
    const [row, column] = [this.row(point), this.column(point)];
    return this.kind === "cells" ? `r${row + 1}c${column + 1}` : `${row},${column}`;
  }

  /** The point of that name, -1 if it lies outside, or undefined if the text is no such name. */
  named(name: string): number | undefined {
    const first = this.kind === "cells" ? 1 : 0;
    const match = (first ? /^r(\d+)c(\d+)$/i : /^(\d+),(\d+)$/).exec(name);
    return match ? this.at(Number(match[1]) - first, Number(match[2]) - first) : undefined;
  }
}

function latticeEdges(height: number, width: number): [number, number][] {
  const edges: [number, number][] = [];
  for (let point = 0; point < height * width; point++) {
    if ((point + 1) % width !== 0) edges.push([point, point + 1]);
    if (point + width < height * width) edges.push([point, point + width]);
  }
  return edges;
}
