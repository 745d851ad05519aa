import type { Point } from "./drawing.ts";

const PADDING = 2;
/** From the middle of a cell: itself, its bottom right corner, its bottom edge and its right edge. */
const WHOLE: readonly Point[] = [
  [0, 0],
  [1, 1],
  [1, 0],
  [0, 1],
];
/** Its four quarters, and then its four sides. */
const PARTS: readonly Point[] = [
  [-0.5, -0.5],
  [-0.5, 0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0],
  [0, 0.5],
  [0, -0.5],
  [0.5, 0],
];

/** Penpa+'s numbers for the points of a sheet, margins included. */
export class Numbering {
  private readonly stride: number;
  private readonly count: number;

  constructor(rows: number, columns: number) {
    this.stride = columns + 2 * PADDING;
    this.count = this.stride * (rows + 2 * PADDING);
  }

  /** Undefined for a number that is none of the sheet's. */
  pointOf(number: number): Point | undefined {
    const block = Math.floor(number / this.count);
    if (!Number.isInteger(number) || block < 0 || block >= 12) return undefined;
    const isWhole = block < 4;
    const cell = (isWhole ? number : Math.floor(number / 4)) % this.count;
    const [down, across] = isWhole ? WHOLE[block] : PARTS[(block < 8 ? 0 : 4) + (number % 4)];
    return [
      2 * (Math.floor(cell / this.stride) - PADDING) + 1 + down,
      2 * ((cell % this.stride) - PADDING) + 1 + across,
    ];
  }

  numberOf([y, x]: Point): number {
    const isWhole = Number.isInteger(y) && Number.isInteger(x);
    const [row, column] = [y, x].map((half) => Math.floor((isWhole ? half - 1 : half) / 2));
    const cell = (row + PADDING) * this.stride + column + PADDING;
    const index = (isWhole ? WHOLE : PARTS).findIndex(
      ([down, across]) => 2 * row + 1 + down === y && 2 * column + 1 + across === x,
    );
    return isWhole ? index * this.count + cell : (index < 4 ? 4 : 8) * this.count + 4 * cell + (index % 4);
  }

  segmentKey(from: Point, to: Point): string {
    return [this.numberOf(from), this.numberOf(to)].sort((a, b) => a - b).join();
  }
}
