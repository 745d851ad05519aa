// Exact geometry on the dots of a grid. Nothing here divides unless the result is whole or is only rounded.
import type { Grid } from "./grid.ts";
import type { Lattice } from "./lattice.ts";

/** The corner dots of a closed figure, in order. */
export type Polygon = readonly number[];
/** So many rows down and so many columns to the right. */
export type Vector = readonly [number, number];

export const vectorOf = (dots: Lattice, from: number, to: number): Vector => [
  dots.row(to) - dots.row(from),
  dots.column(to) - dots.column(from),
];

/** Positive if `b` is turned clockwise on the page from `a`, and 0 if they are parallel. */
export const cross = (a: Vector, b: Vector): number => a[1] * b[0] - a[0] * b[1];
export const inner = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1];

export const isSlanted = ([rows, columns]: Vector): boolean => rows !== 0 && columns !== 0;
/** Level, upright or at 45 degrees. */
export const followsCompass = (vector: Vector): boolean =>
  !isSlanted(vector) || Math.abs(vector[0]) === Math.abs(vector[1]);

/** For sorting directions clockwise from east. */
export function clockwise(a: Vector, b: Vector): number {
  const half = ([rows, columns]: Vector): number => (rows > 0 || (rows === 0 && columns > 0) ? 0 : 1);
  return half(a) - half(b) || cross(b, a);
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Into how many steps the dots on a segment cut it. */
export const stepsIn = (dots: Lattice, from: number, to: number): number =>
  gcd(Math.abs(dots.row(to) - dots.row(from)), Math.abs(dots.column(to) - dots.column(from)));

/** The dots on a segment in order, without its last. */
export function dotsAlong(dots: Lattice, from: number, to: number): number[] {
  const count = stepsIn(dots, from, to);
  const along: number[] = [];
  for (let i = 0; i < count; i++) along.push(from + (i * (to - from)) / count);
  return along;
}

/** The cells through whose inside a segment passes. */
export function cellsCut(grid: Grid, from: number, to: number): number[] {
  const start = Math.min(from, to);
  const [rows, columns] = vectorOf(grid.dots, start, Math.max(from, to));
  const [top, left] = [grid.dots.row(start), grid.dots.column(start)];
  const cells: number[] = [];
  for (let row = 0; row < rows; row++) {
    const [enters, leaves] = [(row * columns) / rows, ((row + 1) * columns) / rows];
    for (let column = Math.floor(Math.min(enters, leaves)); column < Math.max(enters, leaves); column++) {
      cells.push(grid.at(top + row, left + column));
    }
  }
  return cells;
}

/** Whether two segments pass through each other, at a point that is an end of neither. */
export function segmentsCross(dots: Lattice, one: readonly number[], other: readonly number[]): boolean {
  const straddles = ([from, to]: readonly number[], ends: readonly number[]): boolean => {
    const [first, second] = ends.map((end) => cross(vectorOf(dots, from, to), vectorOf(dots, from, end)));
    return first * second < 0;
  };
  return straddles(one, other) && straddles(other, one);
}

export const sidesOf = (polygon: Polygon): [number, number][] =>
  polygon.map((from, i) => [from, polygon[(i + 1) % polygon.length]]);

export const sideVectors = (dots: Lattice, polygon: Polygon): Vector[] =>
  sidesOf(polygon).map(([from, to]) => vectorOf(dots, from, to));

/** The same figure with every dot of its outline as a corner. */
export const outlineOf = (dots: Lattice, polygon: Polygon): number[] =>
  sidesOf(polygon).flatMap(([from, to]) => dotsAlong(dots, from, to));

export const rimOf = ({ width, size }: Lattice): Polygon => [0, width - 1, size - 1, size - width];

/** Positive for a polygon that runs clockwise on the page. */
export function twiceArea(dots: Lattice, polygon: Polygon): number {
  let sum = 0;
  for (const [from, to] of sidesOf(polygon)) sum += cross(vectorOf(dots, 0, from), vectorOf(dots, 0, to));
  return sum;
}

/** The one way to write a figure: clockwise from its least dot, and only the dots at which it turns. */
export function normalForm(dots: Lattice, polygon: Polygon): Polygon {
  const distinct = polygon.filter((dot, i) => dot !== polygon.at(i - 1));
  const sides = sideVectors(dots, distinct);
  const corners = distinct.filter((_, i) => {
    const before = sides[(i + sides.length - 1) % sides.length];
    return cross(before, sides[i]) !== 0 || inner(before, sides[i]) < 0;
  });
  if (twiceArea(dots, corners) < 0) corners.reverse();
  const first = corners.reduce((least, dot, i) => (dot < corners[least] ? i : least), 0);
  return [...corners.slice(first), ...corners.slice(0, first)];
}

/** Whether a clockwise figure of three or four corners turns right at each. */
export function isConvex(dots: Lattice, polygon: Polygon): boolean {
  const sides = sideVectors(dots, polygon);
  return sides.every((side, i) => cross(side, sides[(i + 1) % sides.length]) > 0);
}

/** The cells that lie wholly inside a polygon, and those that its sides cut. */
export interface CellsUnder {
  readonly whole: number[];
  readonly cut: number[];
}

export function cellsOf(grid: Grid, polygon: Polygon): CellsUnder {
  const { dots } = grid;
  const cut = new Set(sidesOf(polygon).flatMap(([from, to]) => cellsCut(grid, from, to)));
  /** By row: for each side that crosses its middle line, the first column whose middle lies beyond. */
  const crossings: number[][] = [];
  for (const ends of sidesOf(polygon)) {
    const start = Math.min(...ends);
    const [rows, columns] = vectorOf(dots, start, Math.max(...ends));
    for (let row = 0; row < rows; row++) {
      crossings[dots.row(start) + row] ??= [];
      crossings[dots.row(start) + row].push(dots.column(start) + Math.round(((2 * row + 1) * columns) / (2 * rows)));
    }
  }
  const inside = crossings.flatMap((columns, row) =>
    columns
      .sort((a, b) => a - b)
      .flatMap((first, i) => (i % 2 === 0 ? grid.rows[row].slice(first, columns[i + 1]) : [])),
  );
  return { whole: inside.filter((cell) => !cut.has(cell)), cut: [...cut] };
}

export const namePolygon = (dots: Lattice, polygon: Polygon): string => polygon.map((dot) => dots.name(dot)).join(" ");
