import { Lattice } from "./lattice.ts";
import { boundsOf, shapeKey } from "./shapes.ts";

type Cells = readonly number[];

/** The orientations of `shapeKey` by name. */
export const ORIENTATIONS = {
  topBottom: 1,
  leftRight: 2,
  halfTurn: 3,
  diagonal: 4,
  quarterTurn: 5,
  antidiagonal: 7,
} as const;

export function isSymmetric(lattice: Lattice, cells: Cells, orientations: readonly number[]): boolean {
  const key = shapeKey(lattice, cells);
  return orientations.some((orientation) => shapeKey(lattice, cells, orientation) === key);
}

export function isRectangle(lattice: Lattice, cells: Cells): boolean {
  const { height, width } = boundsOf(lattice, cells);
  return height * width === cells.length;
}

/** For each cell, how many of the others are beside it. */
export function degreesOf(lattice: Lattice, cells: Cells): number[] {
  const inside = new Set(cells);
  return cells.map((cell) => lattice.neighbours(cell).filter((next) => inside.has(next)).length);
}

/** For connected cells: no ring, not even a 2x2 block. */
export function isTree(lattice: Lattice, cells: Cells): boolean {
  return degreesOf(lattice, cells).reduce((sum, degree) => sum + degree) === 2 * (cells.length - 1);
}

export function isSnake(lattice: Lattice, cells: Cells): boolean {
  return isTree(lattice, cells) && degreesOf(lattice, cells).every((degree) => degree <= 2);
}

/** How many of the cells have another both above or below and to the left or right. */
export function bendsOf(lattice: Lattice, cells: Cells): number {
  const inside = new Set(cells);
  const along = (cell: number, rows: number, columns: number): boolean =>
    inside.has(lattice.offset(cell, rows, columns)) || inside.has(lattice.offset(cell, -rows, -columns));
  return cells.filter((cell) => along(cell, 1, 0) && along(cell, 0, 1)).length;
}

export function holdsBlock(lattice: Lattice, cells: Cells, height: number, width: number): boolean {
  const inside = new Set(cells);
  return cells.some((cell) => {
    for (let i = 0; i < height * width; i++) {
      if (!inside.has(lattice.offset(cell, Math.floor(i / width), i % width))) return false;
    }
    return true;
  });
}

/** Whether the cells shut others in, if only by touching at a corner. The rim does not help them. */
export function hasHole(lattice: Lattice, cells: Cells): boolean {
  const { top, left, height, width } = boundsOf(lattice, cells);
  if (height < 3 || width < 3) return false;
  const frame = new Lattice(height + 2, width + 2, "cells");
  const inside = new Set(cells.map((cell) => frame.at(lattice.row(cell) - top + 1, lattice.column(cell) - left + 1)));
  return frame.groups((cell) => !inside.has(cell)).length > 1;
}

/** Whether a copy of `inner`, perhaps turned or mirrored, lies within `outer`. */
export function fitsInside(lattice: Lattice, inner: Cells, outer: Cells): boolean {
  const inside = new Set(outer);
  const steps = inner.map((cell) => [
    lattice.row(cell) - lattice.row(inner[0]),
    lattice.column(cell) - lattice.column(inner[0]),
  ]);
  return [0, 1, 2, 3, 4, 5, 6, 7].some((orientation) => {
    const turned = steps.map(([rows, columns]) => oriented(orientation, rows, columns));
    return outer.some((cell) => turned.every(([rows, columns]) => inside.has(lattice.offset(cell, rows, columns))));
  });
}

/** A step of some rows and columns, as an orientation of `shapeKey` turns it. */
export function oriented(orientation: number, rows: number, columns: number): [number, number] {
  const [down, right] = [orientation & 1 ? -rows : rows, orientation & 2 ? -columns : columns];
  return orientation & 4 ? [right, down] : [down, right];
}

/** Whether one path can visit each of the cells once. It can take exponential time, and calls `tick` at each step. */
export function hasCoveringPath(lattice: Lattice, cells: Cells, tick?: () => void): boolean {
  const graph = lattice.restrictedTo(cells);
  const isDark = cells.map((cell) => (lattice.row(cell) + lattice.column(cell)) % 2 === 0);
  const surplus = 2 * isDark.filter(Boolean).length - cells.length;
  if (Math.abs(surplus) > 1) return false;
  const visited = new Uint8Array(cells.length);
  const exits = (cell: number): number[] => graph.neighbours(cell).filter((next) => !visited[next]);
  const isHopeless = (head: number): boolean => {
    const rest = graph.groups((cell) => !visited[cell]);
    const isDeadEnd = (cell: number): boolean => exits(cell).length < 2 && graph.edgeBetween(head, cell) < 0;
    return rest.length > 1 || rest[0].filter(isDeadEnd).length > 1;
  };
  /** The most confined cell comes last, and so is tried first. */
  const inTurn = (choices: number[]): number[] => choices.sort((a, b) => exits(b).length - exits(a).length);
  // A path alternates between the colours of a chessboard, and a dead end can only be one of its ends.
  const starts = inTurn([...cells.keys()].filter((cell) => surplus === 0 || isDark[cell] === surplus > 0));
  const deadEnd = starts.find((cell) => exits(cell).length === 1);
  const untried = [deadEnd === undefined ? starts : [deadEnd]];
  const path: number[] = [];
  while (untried.length > 0) {
    tick?.();
    const cell = untried[path.length].pop();
    if (cell === undefined) {
      untried.pop();
      for (const last of path.splice(-1)) visited[last] = 0;
    } else if (path.push(cell) === cells.length) return true;
    else {
      visited[cell] = 1;
      untried.push(isHopeless(cell) ? [] : inTurn(exits(cell)));
    }
  }
  return false;
}
