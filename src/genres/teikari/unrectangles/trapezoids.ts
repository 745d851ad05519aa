import type { Grid } from "../../../grid/grid.ts";
import type { CellsUnder, Polygon } from "../../../grid/plane.ts";

export interface Trapezoid {
  /** Clockwise. The slanted side runs from the first corner to the second. */
  readonly corners: Polygon;
  /** How many cells it covers, wholly or in part. */
  readonly size: number;
  cells(): CellsUnder;
}

export interface TrapezoidSearch {
  /** The cell that each must hold wholly. */
  readonly home: number;
  /** Only those of this size, if it is given. */
  readonly size?: number;
  /** Whether one may not even cut a cell. It is not asked about `home`. */
  avoids(cell: number): boolean;
  /** Called at each step of the search, which may be long. */
  tick(): void;
}

/** How many cells of its row `i` a trapezoid fills, if its parallel sides are `upper` and `lower` long. */
const filledIn = (i: number, depth: number, upper: number, lower: number): number =>
  upper + Math.floor(((lower - upper) * (lower > upper ? i : i + 1)) / depth);
/** How many it fills or cuts. */
const reachedIn = (i: number, depth: number, upper: number, lower: number): number =>
  upper + Math.ceil(((lower - upper) * (lower > upper ? i + 1 : i)) / depth);

/** The grid turned or mirrored so that the slanted side faces right, and the two parallel sides are level. */
class Frame {
  readonly height: number;
  readonly width: number;

  constructor(
    private readonly grid: Grid,
    readonly swapped: boolean,
    readonly mirrored: boolean,
  ) {
    this.height = swapped ? grid.width : grid.height;
    this.width = swapped ? grid.height : grid.width;
  }

  cell(row: number, column: number): number {
    const across = this.mirrored ? this.width - 1 - column : column;
    return this.swapped ? this.grid.at(across, row) : this.grid.at(row, across);
  }

  dot(row: number, column: number): number {
    const across = this.mirrored ? this.width - column : column;
    return this.swapped ? this.grid.dots.at(across, row) : this.grid.dots.at(row, across);
  }

  cellsUnder(top: number, left: number, depth: number, upper: number, lower: number): CellsUnder {
    const cells: CellsUnder = { whole: [], cut: [] };
    for (let i = 0; i < depth; i++) {
      const filled = filledIn(i, depth, upper, lower);
      const reached = reachedIn(i, depth, upper, lower);
      for (let j = 0; j < reached; j++) (j < filled ? cells.whole : cells.cut).push(this.cell(top + i, left + j));
    }
    return cells;
  }

  locate(cell: number): [number, number] {
    const [row, column] = [this.grid.row(cell), this.grid.column(cell)];
    const across = this.swapped ? row : column;
    return [this.swapped ? column : row, this.mirrored ? this.width - 1 - across : across];
  }
}

type Found = (trapezoid: Trapezoid) => void;

/** Tells of every four-cornered figure with just one slanted side that suits the search. */
export function trapezoidsAround(grid: Grid, search: TrapezoidSearch, found: Found): void {
  for (const swapped of [false, true]) {
    for (const mirrored of [false, true]) searchFrame(new Frame(grid, swapped, mirrored), search, found);
  }
}

function searchFrame(frame: Frame, { home, size, avoids, tick }: TrapezoidSearch, found: Found): void {
  const [homeRow, homeColumn] = frame.locate(home);
  const most = size ?? frame.height * frame.width;
  const isFree = (cell: number): boolean => cell === home || (cell >= 0 && !avoids(cell));
  /** By row: how many cells are free from the upright side on. */
  const room = new Int32Array(frame.height);
  const measure = (row: number, left: number): number => {
    room[row] = 0;
    while (room[row] < most && isFree(frame.cell(row, left + room[row]))) room[row]++;
    return room[row];
  };

  /** The cells reached, or Infinity if it does not fit. It never shrinks as `lower` grows. */
  const reach = (top: number, depth: number, upper: number, lower: number): number => {
    let cells = 0;
    for (let i = 0; i < depth; i++) {
      const widest = reachedIn(i, depth, upper, lower);
      if (widest > room[top + i]) return Number.POSITIVE_INFINITY;
      cells += widest;
    }
    return cells;
  };

  const trySlants = (top: number, bottom: number, left: number): void => {
    const depth = bottom - top;
    for (let upper = 1; upper <= room[top] && reach(top, depth, upper, 1) <= most; upper++) {
      for (let lower = 1; ; lower++) {
        tick();
        const cells = reach(top, depth, upper, lower);
        if (cells > most) break;
        if (lower === upper || (size !== undefined && cells < size)) continue;
        if (filledIn(homeRow - top, depth, upper, lower) <= homeColumn - left) continue;
        const [a, b] = [frame.dot(top, left + upper), frame.dot(bottom, left + lower)];
        const [c, d] = [frame.dot(bottom, left), frame.dot(top, left)];
        found({
          corners: frame.swapped === frame.mirrored ? [a, b, c, d] : [b, a, d, c],
          size: cells,
          cells: () => frame.cellsUnder(top, left, depth, upper, lower),
        });
      }
    }
  };

  for (let left = homeColumn; left >= 0 && measure(homeRow, left) > homeColumn - left; left--) {
    let [first, last] = [homeRow, homeRow];
    while (first > 0 && homeRow - first < most && measure(first - 1, left) > 0) first--;
    while (last + 1 < frame.height && last - homeRow < most && measure(last + 1, left) > 0) last++;
    for (let top = first; top <= homeRow; top++) {
      for (let bottom = homeRow + 1; bottom <= last + 1 && bottom - top < most; bottom++) trySlants(top, bottom, left);
    }
  }
}
