import { COMPASS, DIRECTIONS, type Direction, type Lattice, type PointKind } from "../grid/lattice.ts";
import { atEdges, atPoints, latticeOf, nameSegment, segmentOf } from "../grid/place.ts";
import { type Lines, linesOn } from "../model/loops.ts";
import { readTable, writeTable } from "../notation/table.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { AnswerLayer, Remark } from "../puzzle/genre.ts";
import { sayLines } from "../puzzle/line-words.ts";
import { NO, OPEN, Tally, YES } from "../puzzle/marks.ts";
import { FALSE, type Lit } from "../sat/literal.ts";
import { lastDigits, runsOf } from "./key-parts.ts";

/** Lines between adjacent points, with a mark for each edge of the lattice. */
export class LineMarks {
  constructor(
    readonly lattice: Lattice,
    readonly marks: Int8Array,
    /** Lines that a written answer starts from one point and does not continue at the next. */
    readonly stubs: readonly Remark[] = [],
  ) {}

  /** YES, NO or OPEN for the line that leaves a point in one direction. */
  toward(point: number, direction: Direction): number {
    const edge = point < 0 ? -1 : this.lattice.edgeFrom(point, direction);
    return edge < 0 ? NO : this.marks[edge];
  }

  /** How many lines meet at a point. */
  degree(point: number): Tally {
    return this.tally(this.lattice.edgesAt(point));
  }

  tally(edges: readonly number[]): Tally {
    return new Tally(edges.map((edge) => this.marks[edge]));
  }

  /** Whether two opposite lines are drawn at a point. */
  goesStraight(point: number): boolean {
    const [north, east, south, west] = DIRECTIONS.map((direction) => this.toward(point, direction) === YES);
    return (north && south) || (east && west);
  }

  /** Whether a level and an upright line are drawn at a point. */
  turns(point: number): boolean {
    const [north, east, south, west] = DIRECTIONS.map((direction) => this.toward(point, direction) === YES);
    return (north || south) && (east || west);
  }
}

export interface LineVariables extends Lines {
  readonly graph: Lattice;
  /** The line that leaves a point in one direction; FALSE at the rim and beyond. */
  toward(point: number, direction: Direction): Lit;
}

export type LineLayer = AnswerLayer<LineMarks, LineVariables>;

export function lineLayer(name: string, on: PointKind): LineLayer {
  return {
    name,
    kind: on === "cells" ? "cell-lines" : "dot-lines",
    syntax: `for each ${on === "cells" ? "cell" : "dot"}, the directions in which lines leave it (such as ns or es), or .`,
    key: {
      sentence: `For each marked line of ${on}, the lengths in steps of the unbroken stretches drawn along it, or 0 if there is none.`,
      along: on,
      read({ lattice, marks }, points) {
        const runs = runsOf(points, (from, to) => marks[lattice.edgeBetween(from, to)] === YES);
        return lastDigits(runs.map(({ length }) => length - 1).filter((steps) => steps > 0));
      },
    },
    marks({ grid }) {
      const lattice = latticeOf(grid, on);
      return {
        count: lattice.edges.length,
        name: (edge) => nameSegment(grid, segmentOf(lattice, edge)),
        place: (edge) => atEdges(lattice, [edge]),
        say: (edges, value) =>
          sayLines(
            grid,
            edges.map((edge) => segmentOf(lattice, edge)),
            value,
            name === "lines" ? "line" : `${name} line`,
          ),
      };
    },
    view: ({ grid }, marks) => new LineMarks(latticeOf(grid, on), marks),
    declare({ grid }, model, lits) {
      const lattice = latticeOf(grid, on);
      const toward = (point: number, direction: Direction): Lit => {
        const edge = point < 0 ? -1 : lattice.edgeFrom(point, direction);
        return edge < 0 ? FALSE : lits[edge];
      };
      return { ...linesOn(model, lattice, lits), graph: lattice, toward };
    },
    read({ grid }, field) {
      const lattice = latticeOf(grid, on);
      const isPoint = (token: string): boolean => /^(\.|[nesw]{1,4})$/.test(token);
      const table = readTable(field, lattice, isPoint);
      const odd = table.tokens.findIndex((token) => !isPoint(token));
      if (odd >= 0) table.reject(odd, "should be a dot, or directions out of n, e, s and w.");
      return linesOf(lattice, (point, direction) => table.tokens[point].includes(COMPASS[direction]));
    },
    flaws: ({ stubs }) => stubs,
    write: (view) =>
      writeTable(view.lattice, (point) => {
        const drawn = DIRECTIONS.filter((direction) => view.toward(point, direction) === YES);
        return drawn.map((direction) => COMPASS[direction]).join("") || ".";
      }),
    *figures({ lattice, marks }): Generator<Figure> {
      for (const [edge, mark] of marks.entries()) {
        if (mark !== OPEN)
          yield { shape: "line", segment: segmentOf(lattice, edge), role: mark === YES ? "drawn" : "absent" };
      }
    },
  };
}

/** Lines from the middle of one cell to the middle of the next. */
export const cellLines = lineLayer("lines", "cells");
/** Lines along the sides of cells. */
export const dotLines = lineLayer("lines", "dots");

function linesOf(lattice: Lattice, leaves: (point: number, direction: Direction) => boolean): LineMarks {
  const marks = new Int8Array(lattice.edges.length).fill(NO);
  const stubs: Remark[] = [];
  for (const point of lattice.points) {
    for (const direction of DIRECTIONS) {
      if (!leaves(point, direction)) continue;
      const next = lattice.step(point, direction);
      if (next >= 0 && leaves(next, DIRECTIONS[direction ^ 2])) marks[lattice.edgeFrom(point, direction)] = YES;
      else {
        const fate = next < 0 ? "runs off the grid" : `stops short of ${lattice.name(next)}`;
        stubs.push({ at: atPoints(lattice, [point]), message: `The line from ${lattice.name(point)} ${fate}.` });
      }
    }
  }
  return new LineMarks(lattice, marks, stubs);
}
