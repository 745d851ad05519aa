import { EAST, Lattice, SOUTH } from "./lattice.ts";

export type Side = "top" | "bottom" | "left" | "right";
export const SIDES: readonly Side[] = ["top", "bottom", "left", "right"];

const MOST_KEPT = 8;
const LARGEST_KEPT = 400;

/** The cells of a puzzle, with the lattice of dots at their corners. */
export class Grid extends Lattice {
  /** The latest first. */
  private static recent: readonly Grid[] = [];
  readonly dots: Lattice;

  private constructor(height: number, width: number) {
    super(height, width, "cells");
    this.dots = new Lattice(height + 1, width + 1, "dots");
  }

  /** Grids never change, and puzzles tend to come in a few sizes, so the latest and some small ones are used again. */
  static of(height: number, width: number): Grid {
    const grid = Grid.recent.find((each) => each.height === height && each.width === width) ?? new Grid(height, width);
    if (grid !== Grid.recent[0])
      Grid.recent = [grid, ...Grid.recent.filter((each) => each !== grid && each.size <= LARGEST_KEPT)].slice(
        0,
        MOST_KEPT,
      );
    return grid;
  }

  /** A cell's four dots, clockwise from the top left. */
  corners(cell: number): [number, number, number, number] {
    const dot = cell + this.row(cell);
    return [dot, dot + 1, dot + this.width + 2, dot + this.width + 1];
  }

  /** A cell's four sides as edges of `dots`, by direction. */
  sides(cell: number): [number, number, number, number] {
    const { dots } = this;
    const [topLeft, topRight, , bottomLeft] = this.corners(cell);
    return [
      dots.edgeFrom(topLeft, EAST),
      dots.edgeFrom(topRight, SOUTH),
      dots.edgeFrom(bottomLeft, EAST),
      dots.edgeFrom(topLeft, SOUTH),
    ];
  }

  /** The edge of `dots` that parts the two cells of an edge of this grid. */
  sideAcross(edge: number): number {
    const [from, to] = this.edges[edge];
    return this.sides(from)[to === from + this.width ? SOUTH : EAST];
  }

  /** The row or column that faces a place outside the grid, nearest cell first. */
  lineFrom(side: Side, index: number): readonly number[] {
    const line = side === "top" || side === "bottom" ? this.columns[index] : this.rows[index];
    return side === "top" || side === "left" ? line : line.toReversed();
  }

  placesOn(side: Side): number {
    return side === "top" || side === "bottom" ? this.width : this.height;
  }
}
