import type { Lattice } from "./lattice.ts";

export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

export function boundsOf(lattice: Lattice, cells: readonly number[]): Bounds {
  let { height: top, width: left } = lattice;
  let bottom = -1;
  let right = -1;
  for (const cell of cells) {
    top = Math.min(top, lattice.row(cell));
    bottom = Math.max(bottom, lattice.row(cell));
    left = Math.min(left, lattice.column(cell));
    right = Math.max(right, lattice.column(cell));
  }
  return { top, left, height: bottom - top + 1, width: right - left + 1 };
}

/**
 * A text that is equal for two sets of cells just when one is the other, shifted.
 * The bits of `orientation` (0 to 7) first mirror the rows, mirror the columns, and swap the two.
 */
export function shapeKey(lattice: Lattice, cells: readonly number[], orientation = 0): string {
  const { top, left, height, width } = boundsOf(lattice, cells);
  const positions = cells.map((cell) => {
    const row = orientation & 1 ? top + height - 1 - lattice.row(cell) : lattice.row(cell) - top;
    const column = orientation & 2 ? left + width - 1 - lattice.column(cell) : lattice.column(cell) - left;
    return orientation & 4 ? column * height + row : row * width + column;
  });
  return `${orientation & 4 ? height : width}:${positions.sort((a, b) => a - b).join()}`;
}

/** By `shapeKey`. Small shapes are few, and come up again and again. */
const freeKeys = new Map<string, string>();
const MOST_CELLS_REMEMBERED = 8;
const MOST_KEYS_REMEMBERED = 10_000;

/** Like `shapeKey`, but turned and mirrored copies are equal too. */
export function freeShapeKey(lattice: Lattice, cells: readonly number[]): string {
  const key = shapeKey(lattice, cells);
  const known = freeKeys.get(key);
  if (known) return known;
  const [least] = [key, ...[1, 2, 3, 4, 5, 6, 7].map((orientation) => shapeKey(lattice, cells, orientation))].sort();
  if (cells.length <= MOST_CELLS_REMEMBERED && freeKeys.size < MOST_KEYS_REMEMBERED) freeKeys.set(key, least);
  return least;
}

/** Every connected set of `size` allowed cells, each once, or undefined if there are more than `most`. */
export function polyominoes(
  lattice: Lattice,
  size: number,
  allowed: (cell: number) => boolean,
  most = Number.POSITIVE_INFINITY,
): number[][] | undefined {
  const found: number[][] = [];
  const offered = new Uint8Array(lattice.size);
  const piece: number[] = [];
  // Dead ends count too: a size near the grid's own has few pieces but very many beginnings.
  let steps = 0;
  // Redelmeier's method: a cell that one branch has tried is never offered to the later ones.
  const grow = (first: number, untried: number[]): boolean => {
    for (let cell = untried.pop(); cell !== undefined; cell = untried.pop()) {
      if (++steps > 4 * most) return false;
      piece.push(cell);
      if (piece.length === size) found.push(piece.slice());
      else {
        const fresh = lattice.neighbours(cell).filter((next) => next > first && !offered[next] && allowed(next));
        for (const next of fresh) offered[next] = 1;
        if (!grow(first, [...untried, ...fresh])) return false;
        for (const next of fresh) offered[next] = 0;
      }
      piece.pop();
    }
    return found.length <= most;
  };
  if (size < 1) return found;
  return lattice.points.every((first) => !allowed(first) || grow(first, [first])) ? found : undefined;
}
