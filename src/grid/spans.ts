import { Graph } from "./graph.ts";
import type { Grid } from "./grid.ts";
import { type Direction, EAST, SOUTH } from "./lattice.ts";

/** Some cells as islands, with an edge for each two that face each other in a row or column. */
export class Spans extends Graph {
  /** By edge of the grid: the span that runs along it, or -1. */
  readonly along: Int32Array;

  constructor(
    readonly grid: Grid,
    readonly isIsland: (cell: number) => boolean,
  ) {
    const onward: readonly Direction[] = [EAST, SOUTH];
    const courses = grid.points.filter(isIsland).flatMap((from) =>
      onward.flatMap((way) => {
        const ray = grid.ray(from, way);
        const end = ray.findIndex(isIsland);
        return end < 0 ? [] : [[from, ...ray.slice(0, end + 1)]];
      }),
    );
    super(
      grid.size,
      courses.map((cells) => [cells[0], cells[cells.length - 1]]),
    );
    this.along = new Int32Array(grid.edges.length).fill(-1);
    for (const [span, cells] of courses.entries())
      for (let i = 1; i < cells.length; i++) this.along[grid.edgeBetween(cells[i - 1], cells[i])] = span;
  }

  /** The span that leaves a cell in one direction, or -1. */
  from(cell: number, way: Direction): number {
    return this.along[this.grid.edgeFrom(cell, way)] ?? -1;
  }
}
