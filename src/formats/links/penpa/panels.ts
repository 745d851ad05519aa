// Finds the grids in a drawing.

import { InputError } from "../../../base/errors.ts";
import { groupBy } from "../../../base/lists.ts";
import { Grid, type Side } from "../../../grid/grid.ts";
import { checkSides } from "../reading.ts";
import type { Page } from "./decode.ts";
import { type Box, boxOf, keyOf, type Mark, middleOf, moved, type Point, sidesAround, toneOf } from "./drawing.ts";

const MOST_PANELS = 50;

/** Where a grid lies in a drawing. -1 stands for a point that is not of the kind asked for. */
export class Panel {
  readonly grid: Grid;

  /** `box` runs through the middles of the outer cells. At a `pitch` of 2 a whole cell lies between any two. */
  constructor(
    private readonly box: Box,
    private readonly pitch = 1,
  ) {
    const [height, width] = [box.bottom - box.top, box.right - box.left].map((span) => span / (2 * pitch) + 1);
    checkSides(height, width);
    this.grid = Grid.of(height, width);
  }

  static at([top, left]: Point, { height, width }: Grid): Panel {
    return new Panel({ top: top + 1, left: left + 1, bottom: top + 2 * height - 1, right: left + 2 * width - 1 });
  }

  /** A point as if the grid's top left corner were the origin. */
  local([y, x]: Point): Point {
    return [(y - this.box.top) / this.pitch + 1, (x - this.box.left) / this.pitch + 1];
  }

  /** The middle of a cell, which may lie outside the grid. */
  middle(row: number, column: number): Point {
    return [this.box.top + 2 * this.pitch * row, this.box.left + 2 * this.pitch * column];
  }

  ofCell(cell: number): Point {
    return this.middle(this.grid.row(cell), this.grid.column(cell));
  }

  ofDot(dot: number): Point {
    return moved(this.middle(this.grid.dots.row(dot), this.grid.dots.column(dot)), -this.pitch, -this.pitch);
  }

  /** The rim counts as inside. */
  covers(point: Point): boolean {
    const [y, x] = this.local(point);
    return y >= 0 && x >= 0 && y <= 2 * this.grid.height && x <= 2 * this.grid.width;
  }

  /** The cell that has this point as its middle, or in one of its corners or sides. */
  cellAt(point: Point): number {
    const [y, x] = this.local(point);
    return y % 2 === 0 || x % 2 === 0 ? -1 : this.grid.at(Math.floor(y / 2), Math.floor(x / 2));
  }

  dotAt(point: Point): number {
    const [y, x] = this.local(point);
    return y % 2 === 0 && x % 2 === 0 ? this.grid.dots.at(y / 2, x / 2) : -1;
  }

  /** The two cells, left or upper first, whose common side has this middle. */
  cellsBeside(point: Point): [number, number] | undefined {
    const [y, x] = this.local(point).map((half) => Math.abs(half % 2));
    if (y * x !== 0 || y + x !== 1) return undefined;
    const [down, across] = [x * this.pitch, y * this.pitch];
    return [this.cellAt(moved(point, -down, -across)), this.cellAt(moved(point, down, across))];
  }

  edgeAt(point: Point): number {
    const cells = this.cellsBeside(point);
    return cells && !cells.includes(-1) ? this.grid.edgeBetween(...cells) : -1;
  }
}

/** The grids from the top left on, and the marks less those that only draw a grid. */
export function findPanels(page: Page): { panels: Panel[]; marks: Mark[] } {
  const isSquare = (mark: Mark): boolean =>
    mark.kind === "symbol" && /_LL?$/.test(mark.shape) && toneOf(mark, "square") === "white" && isMiddle(mark.at);
  const squares = page.showsGrid ? [] : page.marks.filter(isSquare).map(({ at }) => at);
  const cells = squares.length > 0 ? squares : visibleCells(page);
  const marks = squares.length > 0 ? page.marks.filter((mark) => !isSquare(mark)) : [...page.marks];
  const present = new Set(cells.map(keyOf));
  const box = boxOf(cells);
  const isSpaced = cells.length > 3 && cells.every(([y, x]) => (y - box.top) % 4 === 0 && (x - box.left) % 4 === 0);
  const blocks = isSpaced ? [cells] : apart(cells, 0).flatMap((band) => apart(band, 1).flatMap((own) => apart(own, 0)));
  if (blocks.length > MOST_PANELS) throw new InputError(`The link's board falls into more than ${MOST_PANELS} parts.`);
  const panels = blocks.map((block) => new Panel(boxOf(block), isSpaced ? 2 : 1));
  for (const panel of panels) {
    for (const at of panel.grid.points.map((cell) => panel.ofCell(cell)))
      if (!present.has(keyOf(at))) marks.push({ kind: "hole", at });
  }
  return { panels, marks };
}

const isMiddle = (point: Point): boolean => point.every((half) => Math.abs(half % 2) === 1);

/** Some authors make margins by rubbing out the lines there, or by hiding all lines and drawing their own. */
function visibleCells({ cells, marks, showsGrid }: Page): readonly Point[] {
  const linesOn = (layer: string): Point[][] =>
    marks.flatMap((mark) => (mark.kind === "line" && mark.layer === layer ? [[mark.at, mark.to]] : []));
  const drawn = linesOn("lineE").flat();
  let visible: Point[];
  if (!showsGrid && drawn.length > 0) {
    const { top, left, bottom, right } = boxOf(drawn);
    const sides = new Set(linesOn("lineE").map(([from, to]) => keyOf(middleOf(from, to))));
    const framed = cells.filter(([y, x]) => y > top && y < bottom && x > left && x < right);
    const isFramed = (cell: Point): boolean =>
      sidesAround(cell).every(([y, x]) => (y > top && y < bottom && x > left && x < right) || sides.has(`${y},${x}`));
    visible = framed.every(isFramed) ? framed : [];
  } else {
    const erased = new Set(linesOn("deletelineE").map(([from, to]) => keyOf(middleOf(from, to))));
    const kept = cells.filter((cell) => sidesAround(cell).filter((side) => erased.has(keyOf(side))).length < 3);
    const [rows, columns] = [0, 1].map((axis) => new Set(kept.map((cell) => cell[axis])));
    visible = cells.filter(([y, x]) => rows.has(y) && columns.has(x));
  }
  return visible.length > 0 ? visible : cells;
}

/** Cuts at the rows (axis 0) or columns that have no cell. */
function apart(cells: readonly Point[], axis: 0 | 1): Point[][] {
  const lines = [...groupBy(cells, (cell) => cell[axis])].sort(([a], [b]) => a - b);
  const bands: Point[][] = [];
  for (const [i, [position, own]] of lines.entries()) {
    if (lines[i - 1]?.[0] !== position - 2) bands.push([]);
    bands[bands.length - 1].push(...own);
  }
  return bands;
}

/** The middle of a place outside the grid, or of one further out. */
export function outsidePoint(panel: Panel, side: Side, index: number, depth = 0): Point {
  const { height, width } = panel.grid;
  if (side === "top" || side === "bottom") return panel.middle(side === "top" ? -1 - depth : height + depth, index);
  return panel.middle(index, side === "left" ? -1 - depth : width + depth);
}
