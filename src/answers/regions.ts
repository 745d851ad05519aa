import { groupBy } from "../base/lists.ts";
import { listed } from "../base/words.ts";
import { closedCells, closesCell } from "../clues/tokens.ts";
import { groupIndex } from "../grid/graph.ts";
import type { Grid } from "../grid/grid.ts";
import { borderOf, nameSegment } from "../grid/place.ts";
import type { Division } from "../model/division.ts";
import { isLabel } from "../notation/spelling.ts";
import { readTable, writeTable } from "../notation/table.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { AnswerLayer, Remark } from "../puzzle/genre.ts";
import { NO, OPEN, Tally, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { not } from "../sat/literal.ts";
import { runLengths, runsOf } from "./key-parts.ts";

/** Cells that are known to lie in one region. */
export interface Region {
  /** In reading order. */
  readonly cells: readonly number[];
  /** Borders run all round it, so that it is a whole region. */
  readonly finished: boolean;
}

/** A division into regions, with a mark for each edge of the grid: whether a border parts its two cells. */
export class Borders {
  readonly all: readonly Region[];
  private readonly indexAt: Int32Array;
  private roomSizes: Int32Array | undefined;

  constructor(
    readonly grid: Grid,
    readonly isOpen: (cell: number) => boolean,
    readonly marks: Int8Array,
    /** What a written answer's labels get wrong, beyond the borders between them. */
    readonly flaws: readonly Remark[] = [],
  ) {
    const groups = grid.groups(isOpen, (edge) => marks[edge] === NO);
    const indexAt = groupIndex(grid.size, groups);
    const growing = new Set<number>();
    for (const [edge, [from, to]] of grid.edges.entries()) {
      if (marks[edge] === OPEN && indexAt[from] !== indexAt[to]) growing.add(indexAt[from]).add(indexAt[to]);
    }
    this.indexAt = indexAt;
    this.all = groups.map((cells, i) => ({ cells: cells.sort((a, b) => a - b), finished: !growing.has(i) }));
  }

  get finished(): Region[] {
    return this.all.filter((region) => region.finished);
  }

  /** Undefined for a blocked cell. */
  at(cell: number): Region | undefined {
    return this.all[this.indexAt[cell]];
  }

  /** How large a region can end up. */
  size({ cells, finished }: Region): Tally {
    if (finished) return Tally.between(cells.length, cells.length);
    if (!this.roomSizes) {
      const rooms = this.grid.groups(this.isOpen, (edge) => this.marks[edge] !== YES);
      this.roomSizes = groupIndex(this.grid.size, rooms).map((room) => rooms[room]?.length ?? 0);
    }
    return Tally.between(cells.length, this.roomSizes[cells[0]]);
  }

  /** Every two finished regions that share a side, each pair once. */
  *adjacentPairs(): Generator<[Region, Region]> {
    const seen = new Set<number>();
    for (const [from, to] of this.grid.edges) {
      const first = Math.min(this.indexAt[from], this.indexAt[to]);
      const second = Math.max(this.indexAt[from], this.indexAt[to]);
      if (first < 0 || first === second || seen.has(first * this.all.length + second)) continue;
      seen.add(first * this.all.length + second);
      if (this.all[first].finished && this.all[second].finished) yield [this.all[first], this.all[second]];
    }
  }

  write(): string {
    return writeTable(this.grid, (cell) => (this.isOpen(cell) ? this.indexAt[cell] + 1 : "#"));
  }
}

function openCells(puzzle: Puzzle): (cell: number) => boolean {
  const isClosed = closedCells(puzzle);
  return (cell) => !isClosed(cell);
}

export const regions: AnswerLayer<Borders, Division> = {
  name: "regions",
  kind: "regions",
  syntax: "a layer of labels, one for each region, with # for a blocked cell",
  key: {
    sentence: "For each marked line, the lengths of its runs of cells between borders. Blocked cells are not counted.",
    along: "cells",
    read({ grid, marks, isOpen }, cells) {
      const runs = runsOf(cells, (from, to) => marks[grid.edgeBetween(from, to)] === NO);
      return runLengths(runs.filter(([cell]) => isOpen(cell)));
    },
  },
  marks(puzzle) {
    const { grid } = puzzle;
    const isOpen = openCells(puzzle);
    return {
      count: grid.edges.length,
      name: (edge) => nameSegment(grid, borderOf(grid, edge)),
      place: (edge) => ({ edges: [borderOf(grid, edge)] }),
      say(edges, value) {
        const names = (cells: readonly number[]): string[] => cells.map((cell) => grid.name(cell));
        if (value === YES) {
          const pairs = edges.map((edge) => names(grid.edges[edge]));
          return pairs.length === 1
            ? `a border parts ${listed(pairs[0])}`
            : `borders part ${listed(pairs.map((pair) => pair.join("|")))}`;
        }
        const linked = grid
          .groups(
            () => true,
            (edge) => edges.includes(edge),
          )
          .filter(({ length }) => length > 1);
        return linked.map((cells) => `${listed(names(cells.sort((a, b) => a - b)))} are joined`).join(", and ");
      },
      given: (edge) => (grid.edges[edge].every(isOpen) ? OPEN : YES),
    };
  },
  view: (puzzle, marks) => new Borders(puzzle.grid, openCells(puzzle), marks),
  declare(puzzle, model, lits) {
    for (const cell of puzzle.pending?.cells ?? []) {
      const isClosed = model.coming.at(cell, closesCell);
      for (const edge of puzzle.grid.edgesAt(cell)) model.implies(isClosed, lits[edge]);
    }
    return { lattice: puzzle.grid, isOpen: openCells(puzzle), joined: lits.map(not) };
  },
  read(puzzle, field) {
    const { grid } = puzzle;
    const isOpen = openCells(puzzle);
    const { tokens } = readTable(field, grid, isLabel);
    const isLabelled = (cell: number): boolean => tokens[cell] !== "#" && tokens[cell] !== ".";
    const marks = Int8Array.from(grid.edges, ([from, to]) =>
      isOpen(from) && isOpen(to) && isLabelled(from) && tokens[from] === tokens[to] ? NO : YES,
    );
    const flaws = grid.points
      .filter((cell) => isOpen(cell) !== isLabelled(cell))
      .map((cell): Remark => {
        const fault = isOpen(cell) ? "lies in no region" : "is blocked, but lies in a region";
        return { at: { cells: [cell] }, message: `${grid.name(cell)} ${fault}.` };
      });
    const pieces = grid.groups(
      (cell) => isOpen(cell) && isLabelled(cell),
      (edge) => marks[edge] === NO,
    );
    for (const parts of groupBy(pieces, (piece) => tokens[piece[0]]).values()) {
      if (parts.length < 2) continue;
      const message = `The region at ${grid.name(parts[0][0])} is not connected to its part at ${grid.name(parts[1][0])}.`;
      flaws.push({ at: { cells: parts.flat() }, message });
    }
    return new Borders(grid, isOpen, marks, flaws);
  },
  flaws: ({ flaws }) => flaws,
  write: (view) => view.write(),
  *figures({ grid, marks, isOpen }): Generator<Figure> {
    for (const [edge, mark] of marks.entries()) {
      if (mark !== OPEN && grid.edges[edge].every(isOpen))
        yield { shape: "line", segment: borderOf(grid, edge), role: mark === YES ? "drawn" : "joined" };
    }
  },
};

/** Regions whose sizes tell them apart, so that a player may write those instead. Rules see it as `regions`. */
export const sizedRegions: AnswerLayer<Borders, Division> = { ...regions, kind: "sized-regions" };

/** The layer whose sizes a player may write, whatever the genre calls it. */
export const sizedLayer = (answer: readonly AnswerLayer[]): AnswerLayer<Borders, Division> => ({
  ...sizedRegions,
  name: answer.find(({ kind }) => kind === sizedRegions.kind)?.name ?? regions.name,
});
